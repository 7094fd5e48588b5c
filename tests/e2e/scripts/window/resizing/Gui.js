let w;
Gui.OnFrame(f => w !== f.width && print(`units ${(w = f.width)} ${f.height}\n`));
