Gui.OnEvent("join", name => gettext(`Hello, ${name}`));
