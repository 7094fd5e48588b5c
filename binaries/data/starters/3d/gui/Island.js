// The scripts of gui/ run in name order and share their names. They see copies of the world, and cannot change it.

Scene3D.Configure({
	"ground": {
		"kinds": { "grass": { "image": "art/grass.png" }, "sand": { "image": "art/sand.png" }, "rock": { "image": "art/rock.png" } }
	}
});

// The camera stays where it is when the scripts reload, so it is put on the rangers only at first.
if (Scene3D.GetCamera().x === 0)
	Scene3D.SetCamera({ "x": 68, "z": 86, "distance": 32, "pitch": 0.7 });

Gui.OnEvent("found", place => Scene3D.Emit("art/crystal.json", place));

Gui.OnFrame(({ mouse }) =>
{
	Scene3D.ControlCamera({ "nearest": 6, "farthest": 140 });
	Scene3D.Highlight(selected, { "ring": "#ffffff" });
	const hovered = Scene3D.Pick(mouse.x, mouse.y);
	if (World.Get(hovered, "Ranger"))
		Scene3D.Highlight([hovered], { "outline": "#ffe680" });
	// This draws every entity whose template names a model, as far as the player can see.
	Scene3D.Draw({ "player": Game.GetSeats()[0] });
});
