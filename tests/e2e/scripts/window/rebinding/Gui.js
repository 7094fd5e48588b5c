Gui.OnFrame(() => Actions.WasPressed("jump") && print("jump\n"));
