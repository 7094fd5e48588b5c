Engine.RegisterInterface("Keeper");
