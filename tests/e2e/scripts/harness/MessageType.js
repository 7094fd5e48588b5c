Engine.RegisterMessageType("Name");
