Draw.Rect(0, 120, 960, 60, "#808080");

// A target with a clear background, a clip and a camera of its own. Its first picture must outlast the second.
Draw.Into("badge", 32, 32, "#00000000", () =>
{
	Draw.WithCamera({ "x": 0, "y": 0, "zoom": 2 }, () => Draw.Image("flag", -8, -8, 8, 8));
	Draw.Clip(0, 16, 32, 8);
	Draw.Rect(16, 0, 16, 32, "#ffffff80");
});
Draw.Image("badge", 40, 20, 256, 256);
Draw.Into("badge", 32, 32, null, () => Draw.Image("badge", 0, 24, 8, 8));
Draw.Image("badge", 340, 20, 256, 256);

Draw.Into("outer", 64, 64, "#204060", () =>
{
	Draw.Into("inner", 8, 8, "#ff8800", () => Draw.Rect(0, 0, 4, 4, "#000000"));
	Draw.Image("inner", 16, 16, 32, 32);
});
Draw.Image("outer", 640, 20, 256, 256);
Draw.SetSmooth("inner");
Draw.Image("inner", 40, 400, 256, 256);
