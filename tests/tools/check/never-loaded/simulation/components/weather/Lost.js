// !warning subfolders of simulation/components/ are not
Engine.RegisterGlobal("Lost", 1);
