Engine.RegisterInterface("Steward");
