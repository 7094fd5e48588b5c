Engine.RegisterGlobal("ProcessCommand", (player, { lamp, amount }) => Engine.QueryInterface(lamp, IID_Lamp).Fill(amount));
