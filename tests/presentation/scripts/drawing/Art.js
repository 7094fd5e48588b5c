// Makes the image "flag": 8 by 8 pixels, whose quarters are red, green, blue and yellow, with a white top left pixel.
{
	const quarters = [0xff0000ff, 0xff00ff00, 0xffff0000, 0xff00ffff];
	const pixels = Uint32Array.from({ "length": 64 }, (_, i) => i === 0 ? 0xffffffff : quarters[(i >> 2 & 1) + 2 * (i >> 5)]);
	Draw.SetPixels("flag", 8, 8, new Uint8Array(pixels.buffer));
	Draw.SetSmooth("flag", false);
}
