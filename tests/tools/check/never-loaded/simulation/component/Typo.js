// !warning did you mean "simulation/components/"
Engine.RegisterGlobal("Typo", 1);
