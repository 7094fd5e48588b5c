Gui.OnFrame(() => print(`${describe()} `));
