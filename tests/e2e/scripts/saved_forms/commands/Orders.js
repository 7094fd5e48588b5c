Engine.RegisterGlobal("ProcessCommand", (player, command) => print(command));
