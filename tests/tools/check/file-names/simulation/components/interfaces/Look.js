Engine.RegisterInterface("Look");
