/* global COUNT */

// Sprites of three images, each with a bar and a layer of its own.
for (const name of ["a", "b", "c"])
	Draw.SetPixels(name, 2, 2, new Uint8Array(16).fill(255));
for (let i = 0; i < COUNT; ++i)
{
	const [x, y] = [i * 37 % 950, i * 101 % 710];
	Draw.Image("abc"[i % 3], x, y, 6, 6, { "layer": y });
	Draw.Rect(x, y, 6, 2, "#ff0000");
}
