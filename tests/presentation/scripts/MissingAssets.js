Gui.OnFrame(() =>
{
	Draw.Image("art/none.png", 0, 0, 40, 40);
	Draw.Image("art/bad.png", 40, 0, 40, 40);
	Sound.Play("audio/none.wav");
	Sound.Play("audio/bad.wav");
	Sound.PlayMusic("audio/empty.ogg");
});
