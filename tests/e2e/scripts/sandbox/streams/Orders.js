Engine.RegisterGlobal("ProcessCommand", () => say("ordered"));
