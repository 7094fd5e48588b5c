const PIXELS_A_METRE = 3.4;

Gui.OnFrame(({ width, height }) =>
{
	/** @type {(x: number, z: number) => [number, number]} */
	const toScreen = (x, z) => [width / 2 + PIXELS_A_METRE * x, height / 2 - PIXELS_A_METRE * z];

	Draw.Rect(0, 0, width, height, "#0b1a33");
	for (const { template } of World.Select("Lamp"))
	{
		const bearing = World.Ask("GetBearing");
		for (let share = -1; share <= 1; share += 1 / 32)
		{
			const angle = bearing + share * template.Spread;
			Draw.Line(...toScreen(0, 0), ...toScreen(template.Reach * Math.sin(angle), template.Reach * Math.cos(angle)), 3, "#ffe9a030");
		}
	}
	Draw.Circle(...toScreen(0, 0), 10 * PIXELS_A_METRE, "#5a6273");
	Draw.Circle(...toScreen(0, 0), 8, "#ffe9a0");
	for (const { position, state } of World.Select("Ship"))
		Draw.Circle(...toScreen(position.x, position.z), 7, state.isWarned ? "#63d471" : "#ff5c6c");

	const { saved, wrecked } = World.Select("Coast")[0].state;
	Ui.Show(Widgets.Text(`Saved ${saved}, wrecked ${wrecked}`), { "x": 0, "y": 0, "margin": 10 });
	if (Actions.WasPressed("reverse"))
		Game.Send(Game.GetSeats()[0], { "type": "reverse" });
});
