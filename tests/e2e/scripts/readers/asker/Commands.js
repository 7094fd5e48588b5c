Engine.RegisterGlobal("ProcessCommand", () => {});
