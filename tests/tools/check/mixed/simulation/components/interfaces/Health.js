Engine.RegisterInterface("Health");
