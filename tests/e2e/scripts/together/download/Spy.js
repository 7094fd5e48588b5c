let told;
Gui.OnFrame(() =>
{
	told ??= print(`shown ${World.GetSettings().Seed}\n`) ?? true;
});
