Gui.OnFrame(() => Draw.Mark(2, 100, 100, 50, 50));
