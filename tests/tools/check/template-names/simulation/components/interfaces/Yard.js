Engine.RegisterInterface("Yard");
