Engine.RegisterInterface("Careful");
