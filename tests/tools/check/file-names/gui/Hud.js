Gui.OnFrame(() =>
{
	World.Select("Main"); Actions.IsHeld("fire");
	Draw.Image("art/none.png"); // !warning no loaded mod has the file "art/none.png"
	World.Get(1, "Mian"); // !warning did you mean Main?
	Actions.WasPressed("fier"); // !error did you mean fire?
});
