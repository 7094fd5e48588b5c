Engine.RegisterGlobal("Word", () => "one");
