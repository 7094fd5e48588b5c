// check: allow, because this is a draft
Engine.RegisterGlobal("Kept", 1);
