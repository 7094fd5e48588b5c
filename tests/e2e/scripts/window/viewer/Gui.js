let t;
Gui.OnFrame(f => f.paused && t !== World.GetTick() && print(`at ${(t = World.GetTick())}\n`));
