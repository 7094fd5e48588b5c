// Each cell has a grey square where the sprite's rectangle is.
const cells = [
	{}, { "flipX": true }, { "flipY": true }, { "flipX": true, "flipY": true },
	{ "source": { "x": 4, "y": 0, "width": 4, "height": 8 } },
	{ "source": { "x": 0, "y": 4, "width": 8, "height": 4 }, "frames": 2, "frame": 1 },
	{ "source": { "x": 2, "y": 2, "width": 100, "height": 100 } },
	{ "colour": "#ffffff60" },
	{ "angle": 0.5 }, { "angle": 0.5, "pivot": { "x": 0, "y": 0 } }, { "angle": 0.5, "pivot": { "x": 0.5, "y": 1 }, "flipX": true }
];
cells.forEach((style, i) =>
{
	const [x, y] = [60 + i % 4 * 220, 40 + Math.floor(i / 4) * 220];
	Draw.Rect(x, y, 128, 128, "#555555");
	Draw.Image("flag", x, y, 128, 128, style);
});
Draw.Sprites("flag", new Float32Array([720, 480, 64, 64, 0, 0, 4, 4, 0, 800, 560, 64, 64, 0, 0, 8, 8, 0.8]), 2,
	new Uint32Array([0xffffffff, 0xff808080]));
