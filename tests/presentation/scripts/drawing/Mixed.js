/* global afterEach */

// Overlapping sprites that cannot share a draw call: of a large image, with other blending, and plain.
Draw.SetPixels("large", 200, 200, new Uint8Array(160000).map((_, i) => i % 4 === 1 ? 0 : 200));
for (let i = 0; i < 300; ++i)
{
	const [x, y] = [i * i * 37 % 900, i * i * i * 11 % 661];
	Draw.WithBlend(i % 5 === 0 ? "add" : "alpha", () => Draw.Image(i % 2 ? "large" : "flag", x, y, 60, 60, { "angle": i }));
	afterEach();
}
