Engine.RegisterGlobal("ProcessCommand", (player, { n }) => say(n));
