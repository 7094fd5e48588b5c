let frames = 0;
Gui.OnFrame(() =>
{
	if (++frames === 1)
		for (;;);
	print(`frame ${frames}\n`);
});
