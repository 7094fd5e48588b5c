Engine.RegisterInterface("Drifter");
