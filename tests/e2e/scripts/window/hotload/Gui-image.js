Gui.OnFrame(() => null.x);
Gui.OnFrame(() => Draw.Image("art/a.png", 0, 0, 39, 27, { "colour": "#0000ff" }));
