Engine.RegisterInterface("Cannon");
