const DECLARATION = {};

Engine.RegisterGlobal("rule", Engine.DeclareBulk(DECLARATION));
