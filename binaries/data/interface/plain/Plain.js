// The view of a mod that has no gui/ of its own: its map, or else a dot for each entity with a position.

const PLAIN_COLOURS = ["#8d98c4", "#5ee6d0", "#ff9d5c", "#c792ff", "#ffd75e", "#ff7b8a"];

/** The extent of the view. It only grows, so that the picture does not jitter. */
const plainBounds = { "left": Infinity, "right": -Infinity, "top": Infinity, "bottom": -Infinity };

/** @param {Frame} frame */
function drawDots({ width, height })
{
	const dots = World.Select("Position").flatMap(seen => seen.position ? [{ ...seen, ...seen.position }] : []);
	const bounds = plainBounds;
	for (const { x, z } of dots)
	{
		[bounds.left, bounds.right] = [Math.min(bounds.left, x - 2), Math.max(bounds.right, x + 2)];
		[bounds.top, bounds.bottom] = [Math.min(bounds.top, z - 2), Math.max(bounds.bottom, z + 2)];
	}
	const scale = Math.min(width / (bounds.right - bounds.left), height / (bounds.bottom - bounds.top));
	for (const { entity, name, owner, x, z } of dots)
	{
		const left = width / 2 + (x - (bounds.left + bounds.right) / 2) * scale;
		const top = height / 2 + (z - (bounds.top + bounds.bottom) / 2) * scale;
		Draw.Circle(left, top, 7, PLAIN_COLOURS[Math.max(owner, 0) % PLAIN_COLOURS.length]);
		Draw.Mark(entity, left - 7, top - 7, 14, 14);
		if (dots.length <= 100)
			Draw.Text(name, left + 11, top - 9, { "size": 14, "colour": Theme.dim });
	}
	const hint = `Tick ${World.GetTick()}. This mod has no gui/ scripts, so its positions are shown as dots. F1 opens the panels.`;
	Ui.Show(Widgets.Text(hint, { "size": 16, "colour": Theme.dim }), { "x": 0, "y": 1, "margin": 12 });
}

/** @type {MapOrders | null | undefined} */
let plainMap;

Gui.OnFrame(frame =>
{
	if (plainMap === undefined)
	{
		const ground = World.GetGround();
		plainMap = ground && new MapOrders(new MapView(ground));
	}
	if (!plainMap)
	{
		drawDots(frame);
		return;
	}
	plainMap.view.Draw(frame, plainMap.selected);
	plainMap.Run(frame);
	const hint = `Tick ${World.GetTick()}. Arrows and the wheel move the view. F6 passability, F7 routes, F8 ranges, F10 sight, F1 panels.`;
	Ui.Show(Widgets.Panel({ "padding": 6 }, Widgets.Text(hint, { "size": 15 })), { "x": 0, "y": 1, "margin": 6 });
});
