Engine.RegisterInterface("Anchor");
