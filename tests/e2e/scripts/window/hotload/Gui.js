Gui.OnFrame(() => Draw.Rect(0, 0, 50, 50, "#ff0000"));
