// The engine's own keys, and which of its screens shows.

const SPEEDS = [100, 150, 200];
const SEEK_MS = 5000;

let saveName = "";

/** @param {RunningGame} game */
function changeSpeed({ speed })
{
	Shell.Request("speed", { "percent": SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] });
}

/** @type {Screen} */
function saveScreen()
{
	const save = () => Menu.Leave("save", { "name": saveName.trim() });
	return Menu.Frame(gettext("Save the game"),
		Controls.Field(saveName, text => { saveName = text; },
			{ "hint": gettext("A name, or none for the date"), "longest": 40, "onSubmit": save }),
		Controls.Button(gettext("Save"), save),
		Menu.BackButton());
}

/** @type {Screen} */
function pauseScreen({ game })
{
	return Menu.Frame(game ? Shell.TranslateLabels(game.name, { "label": game.description.label ?? game.name }).label : "",
		Controls.Button(gettext("Resume"), () => Menu.Back()),
		Controls.Button(gettext("Save the game"), () =>
		{
			saveName = "";
			Menu.Open(saveScreen);
		}),
		Controls.Button(gettext("Load a game"), () => Menu.Open(loadScreen())),
		game && Controls.Button(gettext("Speed: {speed}%", { "speed": game.speed }), () => changeSpeed(game)),
		game?.kind === "network" && game.isHost && Controls.Button(
			game.status.waits ? gettext("Wait for a dropped player: yes") : gettext("Wait for a dropped player: no"),
			() => Shell.Request("tell", { "type": "wait", "wait": !game.status.waits })),
		game?.kind === "network" && game.isHost && Controls.Button(gettext("Players"), () => Menu.Open(playersScreen)),
		game?.isReconnecting && rescueButton(game),
		Controls.Button(gettext("Options"), () => Menu.Open(optionsScreen)),
		Controls.Button(gettext("Leave the game"), () => Menu.Leave("leave")),
		Controls.Button(gettext("Quit"), () => Shell.Request("quit")));
}

/** @param {RunningGame} game */
function handleGameKeys(game)
{
	const seek = (/** @type {number} */ way) =>
		Shell.Request("seek", { "tick": Math.max(0, game.tick + way * Math.ceil(SEEK_MS / game.tickMs)) });
	/** @type {Record<string, () => void>} */
	const handlers = {
		"menu": () => Menu.Open(pauseScreen),
		"pause": () => Shell.Request("pause", { "paused": !game.paused }),
		"step": () => Shell.Request(game.paused ? "step" : "pause", { "paused": true }),
		"speed": () => changeSpeed(game),
		"quickSave": () => Shell.Request("quickSave"),
		"quickLoad": () => Shell.Request("quickLoad"),
		"panels": () => Shell.Request("panels"),
		...game.kind === "network" && { "chat": () => Menu.Open(chatScreen), "quickLoad": () => undefined, "step": () => undefined },
		...game.kind === "replay" && { "rewind": () => seek(-1), "forward": () => seek(1), "takeOver": () => Shell.Request("takeOver") }
	};
	const messages = (game.shellMessages ?? []).map(({ type }) => type);
	// "keys" says that the game has used this frame's keys itself, as when the player types into it.
	for (const [action, handler] of messages.includes("keys") ? [] : Object.entries(handlers))
		if (Actions.WasPressed(action))
			handler();
	if (messages.includes("menu"))
		Menu.Open(pauseScreen);
	const wanted = game.shellMessages?.find(({ type }) => type === "load");
	if (wanted && game.kind === "local")
		Menu.Leave("loadSlot", { "name": String(wanted.name) });
	if (messages.includes("leave"))
		Menu.Leave("leave");
}

/** @param {ShellFrame} frame */
function runGame({ game })
{
	if (game?.kind === "network")
		drawNetworkOverlay(game);
	if (!game || game.inLobby)
		return;
	if (Menu.stack.length === 0)
	{
		handleGameKeys(game);
		Overlays.DrawStatus(game);
		if (game.kind === "replay")
			Overlays.DrawReplayBar(game);
	}
}

/** @param {ShellFrame} frame */
function runMenus(frame)
{
	const { game } = frame;
	if (game && Menu.stack.length > 0 && Menu.stack[0] !== chatScreen)
		Draw.Rect(0, 0, frame.width, frame.height, "#090b18b0");
	if (Options.rebinding)
	{
		Ui.Show(Menu.Frame(gettext("Press a key or button"), Widgets.Text(gettext("Escape keeps the present one."), { "colour": Theme.dim })));
		Options.Rebind(frame);
		return;
	}
	const screen = Menu.stack.at(-1) ?? (!game ? titleScreen : game.ending !== null && game.kind === "network" ? endingScreen :
		game.inLobby && lobbyScreen);
	if (screen)
		Ui.Show(screen(frame), { "keyboard": true, "y": screen === chatScreen ? 0.9 : 0.5 });
	if (Menu.stack.length > 0 && Ui.Take("back"))
		Menu.Back();
	// Others are playing too, so in a network game the menu stops nothing.
	const isOpen = !!game && game.kind !== "network" && Menu.stack.length > 0;
	if (isOpen ? !game.paused : Menu.pausedGame)
		Shell.Request("pause", { "paused": Menu.pausedGame = isOpen });
}

Options.Load();
Gui.OnFrame(given =>
{
	const frame = /** @type {ShellFrame} */ (given);
	followLanguage();
	Actions.Bind(shellActionsIn(frame.game), Storage.Get("bindings"));
	if (!Options.rebinding && Actions.WasPressed("fullScreen"))
		Options.Change({ "fullScreen": !Options.values.fullScreen });
	if (!Options.rebinding && Actions.WasPressed("screenshot"))
		Shell.Request("screenshot");
	if (!frame.game || frame.game.inLobby)
		drawBackdrop(frame);
	installDroppedMods(frame);
	runGame(frame);
	runMenus(frame);
	Overlays.DrawNotices(frame);
	Gui.capturesInput = Menu.stack.length > 0;
});
