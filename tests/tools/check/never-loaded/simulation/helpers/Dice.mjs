// !warning does not end in .js
Engine.RegisterGlobal("Dice", 1);
