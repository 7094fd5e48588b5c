Engine.RegisterPackedComponentType(IID_PackedPlace, "PackedPlace");
Engine.RegisterPackedComponentType(IID_PackedVelocity, "PackedVelocity");
