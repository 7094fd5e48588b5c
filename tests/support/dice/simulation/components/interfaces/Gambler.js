Engine.RegisterInterface("Gambler");
