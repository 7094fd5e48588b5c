Engine.RegisterInterface("Name");
