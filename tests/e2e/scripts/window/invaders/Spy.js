Gui.OnEvent("scored", ({ points }) => print(`scored ${points}\n`));
