Engine.RegisterGlobal("Misspelt", () => Engine.AddEntity("lmap"));
