Engine.RegisterPackedComponentType(IID_Filler, "Filler", { "fields": { "level": "int32" } });
