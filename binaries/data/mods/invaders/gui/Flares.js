// In a network game, a right click shows the others a place.

/** @type {{ player: number, x: number, z: number, at: number }[]} */
let flares = [];

Gui.OnEvent("flare", flare => flares.push({ ...flare, "at": Gui.frame.time }));

Gui.OnFrame(({ mouse, time }) =>
{
	if (Actions.WasPressed("flare"))
		Game.Flare((mouse.x - Field.left) / Field.scale, (mouse.y - Field.top) / Field.scale);
	flares = flares.filter(({ at }) => time - at < 2);
	for (const { player, x, z, at } of flares)
		Draw.Circle(Field.left + x * Field.scale, Field.top + z * Field.scale, 8 + 60 * ((time - at) % 0.5), `${PLAYER_COLOURS[player]}60`);
});
