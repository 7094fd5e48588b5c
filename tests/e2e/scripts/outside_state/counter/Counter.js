const STEP = 1;

let count = 0;
Engine.RegisterGlobal("Count", () => (count += STEP));
