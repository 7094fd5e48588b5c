Scene3D.SetCamera({ "x": 49, "z": 42, "distance": 130, "pitch": 1 });

let viewer = 0;

Gui.OnFrame(() =>
{
	if (World.GetSettings().Way === "selected")
		Scene3D.Highlight(Scene3D.PickBox(0, 0, Gui.frame.width, Gui.frame.height), { "ring": "#ffffff" });
	// Both players see all. Changing between them makes each frame read the world again, as if a tick had passed.
	viewer = -1 - viewer;
	Scene3D.Draw({ "player": viewer });
});
