Engine.RegisterInterface("Old");
