Gui.OnFrame(() => Draw.Rect(0, 0, 10, 10, "red"));
Gui.OnFrame(() => Draw.Rect(0, 0, 10, 10, "#0000ff"));
