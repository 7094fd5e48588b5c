// IID_Lamp comes from Lamp.cpp.
Engine.RegisterInterface("Coast");
Engine.RegisterInterface("Ship");
