Gui.OnFrame(() =>
{
	["art/none.png", "art/bad.png"].forEach((path, i) => Draw.Image(path, 40 * i, 0, 40, 40));
	["audio/none.wav", "audio/bad.wav"].forEach(path => Sound.Play(path));
	Sound.PlayMusic("audio/empty.ogg");
});
