// From the back: red, green, the flag, blue. They are drawn in the opposite order.
Draw.WithLayer(Infinity, () => Draw.Rect(280, 220, 120, 120, "#0000ff"));
Draw.Image("flag", 200, 160, 128, 128, { "layer": 0.5 });
Draw.Rect(120, 100, 120, 120, "#00aa00");
Draw.WithLayer(-1, () => Draw.Rect(40, 40, 120, 120, "#aa0000"));

Draw.Rect(40, 500, 880, 160, "#808080");
["alpha", "add", "multiply", "replace"].forEach((mode, i) =>
	Draw.WithBlend(mode, () => Draw.Image("flag", 80 + 220 * i, 440, 128, 128, { "colour": "#ffffffb0" })));
