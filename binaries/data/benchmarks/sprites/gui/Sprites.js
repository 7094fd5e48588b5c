// The setting `Way` chooses how the sprites are drawn. They overlap, and their images alternate.

const COUNT = 50000;
const SIDE = 8;

const images = [0xff5050ff, 0xff50ff50, 0xffff8050, 0xff50ffff].map((colour, kind) =>
{
	const isInDisc = (/** @type {number} */ i) => Math.hypot(i % SIDE - 3.5, Math.floor(i / SIDE) - 3.5) < 4;
	const pixels = Uint32Array.from({ "length": SIDE * SIDE }, (_, i) => isInDisc(i) ? colour : 0);
	Draw.SetPixels(`disc${kind}`, SIDE, SIDE, new Uint8Array(pixels.buffer));
	Draw.SetSmooth(`disc${kind}`, false);
	return `disc${kind}`;
});
const starts = Float32Array.from({ "length": 2 * COUNT }, () => Math.random() * 10000);
const rows = new Float32Array(9 * COUNT);
const source = { "x": 0, "y": 0, "width": SIDE, "height": SIDE };

/** @type {Record<string, (i: number, x: number, y: number) => void>} */
const ways = {
	"image": (i, x, y) => Draw.Image(images[i % 4], x, y, SIDE, SIDE),
	"styled": (i, x, y) => Draw.Image(images[i % 4], x, y, SIDE, SIDE, { source, "angle": i, "flipX": i % 2 === 0 }),
	"layered": (i, x, y) => Draw.Image(images[i % 4], x, y, SIDE, SIDE, { "layer": y }),
	"sprites"(i, x, y)
	{
		rows[9 * i] = x;
		rows[9 * i + 1] = y;
		rows[9 * i + 2] = rows[9 * i + 3] = rows[9 * i + 6] = rows[9 * i + 7] = SIDE;
	}
};

Gui.OnFrame(({ time, width, height }) =>
{
	const way = World.GetSettings().Way ?? "image";
	const place = ways[way];
	for (let i = 0; i < COUNT; ++i)
		place(i, Math.floor(starts[2 * i] + 30 * time) % (width - SIDE), Math.floor(starts[2 * i + 1]) % (height - SIDE));
	if (way === "sprites")
		images.forEach((image, kind) => Draw.Sprites(image, rows.subarray(9 * kind * COUNT / 4), COUNT / 4));
});
