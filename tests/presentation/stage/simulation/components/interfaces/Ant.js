Engine.RegisterInterface("Ant");
Engine.RegisterInterface("Nest");
