Engine.RegisterInterface("Forest");
Engine.RegisterInterface("Tree");
