Engine.RegisterInterface("Gun");
