// !warning no map, map script or import names it
Engine.RegisterGlobal("Forgotten", 1);
