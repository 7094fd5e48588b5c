Engine.RegisterInterface("Parade");
