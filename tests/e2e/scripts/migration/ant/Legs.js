Engine.RegisterInterface("Legs");
Engine.RegisterPackedComponentType(IID_Legs, "Legs", { "fields": { "count": "uint8" } });
