Engine.RegisterGlobal("ProcessCommand", (player, order) => say(order));
