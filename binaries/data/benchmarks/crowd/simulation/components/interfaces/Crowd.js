Engine.RegisterInterface("Crowd");
Engine.RegisterInterface("Diary");
Engine.RegisterInterface("Stamina");
Engine.RegisterInterface("Walker");

Engine.RegisterMessageType("Turned");
