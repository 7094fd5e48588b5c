// check: allow
Engine.RegisterGlobal("Allowed", () => Engine.AddEntity("lmap"));
