Engine.RegisterInterface("Timer");
