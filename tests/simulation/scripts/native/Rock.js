Engine.RegisterInterface("MassPosition");
Engine.RegisterPackedComponentType(IID_MassPosition, "MassPosition");
