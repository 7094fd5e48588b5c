Draw.SetPixels("mask", 2, 1, new Uint8Array([0, 0, 0, 255, 255, 255, 255, 255]));
Draw.WithShader("art/Wave.glsl", { "depth": 0.1, "tints": ["#ffffff", "#808080"], "mask": "flag" },
	() => Draw.Image("flag", 40, 40, 256, 256));
Draw.WithShader("art/Wave.glsl", { "tints": [1, 1, 1, 1, 1, 1], "mask": "mask", "isMasked": true }, () =>
{
	Draw.Image("flag", 340, 40, 256, 256);
	Draw.WithShader(null, {}, () => Draw.Image("flag", 640, 40, 256, 256));
});
Draw.WithShader("art/Place.glsl", {}, () => Draw.Circle(168, 528, 128, "#ffffff"));
Draw.Into("target", 960, 720, "#000000", () => Draw.WithShader("art/Place.glsl", {}, () => Draw.Rect(0, 0, 960, 720, "#ffffff")));
Draw.Image("target", 340, 400, 256, 256);
Draw.WithShader("art/Missing.glsl", { "depth": 1 }, () => Draw.Image("flag", 640, 400, 256, 256));
