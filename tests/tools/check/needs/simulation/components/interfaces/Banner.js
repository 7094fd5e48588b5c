Engine.RegisterInterface("Banner");
