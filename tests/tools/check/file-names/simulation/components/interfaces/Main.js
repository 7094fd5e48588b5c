Engine.RegisterInterface("Main");
