// !warning scripts are not run from this folder
Engine.RegisterGlobal("Stray", 1);
