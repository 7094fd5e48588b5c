Engine.RegisterGlobal("ProcessCommand", (player, command) => say(command));
