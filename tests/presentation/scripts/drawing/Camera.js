// One world through two cameras, in the two halves of the window. The white frame in it is the window's own.
const drawWorld = () =>
{
	for (let i = 0; i < 400; ++i)
		Draw.Rect(i % 20 * 16, Math.floor(i / 20) * 16, 16, 16, (i + Math.floor(i / 20)) % 2 ? "#336633" : "#448844");
	Draw.Image("flag", 96, 96, 32, 32);
	Draw.Circle(176, 112, 16, "#ff8800");
	Draw.Line(96, 144, 192, 144, 4, "#00ffff");
};
Draw.Clip(0, 0, 470, 720);
Draw.WithCamera({ "x": 220, "y": 120, "zoom": 3.3 }, drawWorld);
Draw.Clip(490, 0, 470, 720);
Draw.WithCamera({ "x": 40, "y": 60, "zoom": 2, "angle": 0.5 }, () =>
{
	drawWorld();
	Draw.WithCamera(null, () => Draw.Rect(900, 20, 40, 40, "#ffffff"));
});
Draw.Unclip();
Draw.Rect(20, 20, 40, 40, "#ffffff");
