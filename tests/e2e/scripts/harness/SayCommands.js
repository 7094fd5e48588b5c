Engine.RegisterGlobal("ProcessCommand", (player, command) => say(player, command));
