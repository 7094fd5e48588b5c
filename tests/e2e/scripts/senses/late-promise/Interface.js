Engine.RegisterInterface("Late");
