Gui.OnFrame(() =>
{
	[
		"Play: AVA fjord Ωμέγα Привет",
		"你好，世界。こんにちは",
		"السلام عليكم، مَرْحَبًا",
		"Mixed: שלום (123) עולם end",
		"اللاعب Ann لديه 25 نقطة!"
	].forEach((line, i) => Draw.Text(line, 8, 6 + 30 * i, { "size": 22 }));
	Draw.Text("A mod's font: office e\u0323\u0302", 8, 156, { "font": "art/DejaVuSans.ttf", "colour": "#5ee6d0" });
	Draw.Text("A missing font", 8, 186, { "font": "art/none.ttf", "colour": "#ffd75e" });
	Draw.Text("A broken one \u{10FFFF}", 180, 186, { "font": "art/bad.ttf", "colour": "#ffd75e" });
});
