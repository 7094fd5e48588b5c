Gui.OnFrame(() =>
{
	Draw.Clip(0, 0, 20, 20);
	Draw.Rect(0, 0, 40, 40, "#ffffff");
	Draw.Unclip();
	Draw.SetPixels("dot", 1, 1, new Uint8Array([0, 255, 255, 255]));
	Draw.Image("dot", 100, 0, 20, 20, { "colour": "#00ff00" });
	Draw.Mark(7, 0, 0, 40, 40);
	Draw.Mark(8, 20, 20, 40, 40);
});
