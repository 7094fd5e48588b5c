Engine.RegisterGlobal("ProcessCommand", (player, { n }) => Engine.GetTick() == 2 && say(player, n));
