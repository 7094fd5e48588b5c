Actions.OnPress("toggle", () => Gui.SetOption("size", Gui.GetOption("size") + 1));
Gui.OnFrame(() => print(`${Gui.GetOption("size")} `));
