let tally = 0;
Engine.RegisterGlobal("Tally", step => (tally += step));
