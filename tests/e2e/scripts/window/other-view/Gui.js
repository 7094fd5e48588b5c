// It reads the world and draws random numbers in each frame, through a camera, a target and layers.
Gui.OnFrame(({ width, height }) =>
{
	Draw.Into("view", 120, 90, "#000000", () => Draw.WithCamera({ "x": 120, "y": 90, "zoom": 0.5, "angle": Math.random() }, () =>
	{
		for (const { position } of World.Select("Position"))
			Draw.Image("flag", position?.x ?? 0, position?.z ?? 0, 8, 8, { "layer": Math.random() });
	}));
	Draw.Image("view", 0, 0, width, height);
	print("drew another view\n");
});
