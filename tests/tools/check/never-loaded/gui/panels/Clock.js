// !warning move it to gui/
Engine.RegisterGlobal("Clock", 1);
