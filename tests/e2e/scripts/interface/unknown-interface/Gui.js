Gui.OnFrame(() => print(World.Select("Positon").length, World.Get(2, "Positon"), "\n"));
