// The order of a frame.

/** @param {Ground} ground */
function begin(ground)
{
	Sprites.Load();
	Land.Load(ground);
	Terrain.painter = new GroundPainter();
	Minimap.Load();
	Sound.PlayMusic("audio/theme.wav");
	const { survey, kinds } = Census.Get();
	const own = [...survey.owner.keys()].filter(i => survey.owner[i] === (Match.Subject() || 1));
	const home = own.find(i => kinds[survey.template[i]].actor === "buildings/town_centre") ?? own[0];
	Camera.LookAt(home === undefined ? { "x": Land.size / 2, "z": Land.size / 2 } : { "x": survey.x[home] - 2, "z": survey.z[home] - 2 });
}

/** Escape undoes one thing. Only when there is none does it reach the engine's menu. */
function shareKeys()
{
	const isTyping = Chat.text !== undefined;
	const undo = isTyping ? () => { Chat.text = undefined; } : Dialog.screen ? () => Dialog.Close() : Aim.current ? () => Aim.Cancel() :
		CommandPanel.page ? () => CommandPanel.Turn("") : undefined;
	const undoes = undo && Ui.Take("back");
	if (isTyping || undoes)
		Game.TellShell({ "type": "keys" });
	if (undoes)
		undo();
}

/** @param {Frame} frame */
function drawWorld(frame)
{
	Draw.Rect(0, 0, Camera.width, Camera.height, "#000000");
	Terrain.Draw();
	Fog.Draw();
	Scene.DrawGroundwork();
	MapOverlays.Draw((x, z) => ({ "x": Camera.ScreenX(x, z), "y": Camera.ScreenY(x, z) }), Match.Subject());
	Markers.DrawUnder();
	Scene.DrawStanding();
	Effects.Draw();
	Markers.DrawOver();
	Pointer.Draw(frame);
}

/** @param {Frame} frame */
function drawPanels({ width })
{
	const row = { "y": Camera.height, "height": BOTTOM_HEIGHT };
	Alerts.Draw(AddOnPlaces.DrawLeft(Objectives.Draw()));
	AddOnPlaces.DrawRight();
	Standings.Draw();
	Shortcuts.DrawGroups();
	CommandPanel.Draw({ ...row, "x": 0, "width": COMMANDS_WIDTH });
	SelectionPanel.Draw({ ...row, "x": COMMANDS_WIDTH, "width": width - COMMANDS_WIDTH - MINIMAP_WIDTH });
	Minimap.Draw({ ...row, "x": width - MINIMAP_WIDTH, "width": MINIMAP_WIDTH });
}

Gui.OnFrame(frame =>
{
	Match.Refresh();
	if (Land.size === 0)
	{
		const ground = World.GetGround();
		if (!ground)
			throw new Error("this match has no map; start it with --map, or give mod.json a defaultMap");
		begin(ground);
	}
	Skin.Begin();
	shareKeys();
	Events.Run();
	Summary.Watch();
	Selection.Refresh();
	Shortcuts.Run();
	Camera.Steer(frame);
	Camera.Settle(frame);
	Fog.Refresh();
	Scene.Gather();
	Pointer.Run(frame);
	drawWorld(frame);
	Dialog.Shield(() => drawPanels(frame));
	// Before the bar, so that the key which opens the line is not also typed into it.
	Chat.Draw();
	TopBar.Draw();
	Dialog.Draw();
	Skin.DrawTip();
});
