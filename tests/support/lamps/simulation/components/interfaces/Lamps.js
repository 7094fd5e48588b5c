Engine.RegisterInterface("Lamp");
Engine.RegisterInterface("Keeper");
Engine.RegisterMessageType("Dusk");
