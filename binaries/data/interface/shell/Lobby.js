/* exported lobbyScreen, chatScreen, endingScreen, drawNetworkOverlay, rescueButton, tell, describeSeatState */

const SEATS_A_PAGE = 8;

let chatLine = "";
let seatPage = 0;

/** @param {object} message */
function tell(message)
{
	Shell.Request("tell", message);
}

/**
 * @param {SeatEntry["state"]} state
 * @returns {string}
 */
function describeSeatState(state)
{
	return {
		"open": pgettext("seat", "open"),
		"computer": pgettext("seat", "computer"),
		"here": pgettext("seat", "here"),
		"dropped": pgettext("seat", "dropped")
	}[state];
}

/**
 * @param {() => void} [afterwards]
 * @returns {Widget}
 */
function chatField(afterwards)
{
	const onSubmit = () =>
	{
		if (chatLine.trim())
			tell({ "type": "chat", "text": chatLine });
		chatLine = "";
		afterwards?.();
	};
	return Controls.Field(chatLine, text => { chatLine = text; }, { "hint": gettext("Chat"), "longest": 200, "width": 600, onSubmit });
}

/**
 * @param {RunningGame} game
 * @param {Setup} setup
 * @param {SeatEntry} seat
 * @returns {Widget}
 */
function showSeat(game, setup, { player, name, state, team, ready, latency, computer, options = {} })
{
	const style = { "size": 16, "width": 100 };
	const isFree = state === "open" || state === "computer";
	const canArrange = game.isHost && !game.status.isSave;
	const canChoose = canArrange || player === game.seat && !game.status.isSave;
	const seatComputer = (/** @type {string} */ chosen) => tell({ "type": "computer", player, "name": chosen });
	const teamName = team ? gettext("Team {team}", { team }) : gettext("No team");
	const detail = state !== "here" ? "" : ready ? gettext("{latency} ms, ready", { latency }) : gettext("{latency} ms, not ready", { latency });
	return Widgets.Row({ "grow": 0 },
		Widgets.Text(`${player}.  ${isFree ? describeSeatState(state) : name}`,
			{ "colour": player === game.seat ? Theme.accent : isFree ? Theme.dim : Theme.text }),
		Widgets.Text(detail, { "size": 16, "colour": ready ? Theme.accent : Theme.warning }),
		canArrange && isFree && (setup.computers ?
			chooser([{ "label": pgettext("seat", "Open"), "value": "" }, ...setup.computers], computer, seatComputer, 140) :
			Controls.Button(state === "open" ? gettext("Computer") : pgettext("seat", "Open"),
				() => seatComputer(state === "open" ? "default" : ""), style)),
		state === "open" && Controls.Button(gettext("Sit here"), () => tell({ "type": "sit", player }), style),
		...showSeatOptions(setup, options, canChoose && ((key, value) => tell({ "type": "option", player, key, value }))),
		canChoose ?
			Controls.Button(teamName, () => tell({ "type": "team", player, "team": (team + 1) % 5 }), style) :
			Widgets.Text(teamName, { "size": 16 }));
}

/**
 * @param {RunningGame} game
 * @param {Setup} setup
 * @param {SeatEntry[]} seats
 * @returns {Widget}
 */
function showSeats(game, setup, seats)
{
	const pages = Math.ceil(seats.length / SEATS_A_PAGE);
	const first = seatPage % pages * SEATS_A_PAGE;
	const shown = seats.slice(first, first + SEATS_A_PAGE);
	return Widgets.Column({ "gap": 4 }, ...shown.map(seat => showSeat(game, setup, seat)),
		pages > 1 && Controls.Button(
			gettext("Seats {first} to {last} of {all}", { "first": first + 1, "last": first + shown.length, "all": seats.length }),
			() => { ++seatPage; }, { "size": 16 }));
}

/**
 * @param {{ name: string, bytes: number }} mod
 * @param {Widget} leave
 * @returns {Widget}
 */
function downloadQuestion({ name, bytes }, leave)
{
	return Menu.Frame(gettext("Download from the host?"),
		Widgets.Text(gettext("This match needs the mod {name} ({size} MiB). Its scripts will run on this machine, " +
			"as will those of any other mod that the match needs. They are kept apart from your own mods.",
		{ name, "size": (bytes / 2 ** 20).toFixed(1) }), { "size": 17, "wrap": 560 }),
		Controls.Button(gettext("Download"), () => tell({ "type": "download" })), leave);
}

/** @type {Screen} */
function lobbyScreen({ game })
{
	const leave = Controls.Button(gettext("Leave"), () => Menu.Leave("leave"));
	const seats = game?.status.seats;
	if (game?.download)
		return downloadQuestion(game.download, leave);
	if (game && game.progress !== null)
		return Menu.Frame(gettext("Receiving the game"), Controls.Bar(game.progress), leave);
	if (!game || !seats || game.isReconnecting)
		return Menu.Frame(gettext("Connecting..."), leave);
	const isReady = seats[game.seat - 1]?.ready;
	const entry = game.entry ? Shell.TranslateLabels(game.entry.name, game.entry) : undefined;
	const setup = !game.status.isSave && entry?.setup || {};
	const { least = 1, most = Infinity } = setup.seats ?? {};
	const resize = (/** @type {string} */ label, /** @type {number} */ step) => game.isHost && !game.status.isSave &&
		Controls.Button(label, () => tell({ "type": "seats", "count": Math.min(Math.max(seats.length + step, least), most) }));
	const facts = [gettext("Port {port}. Observers: {observers}", { "port": game.status.port, "observers": game.status.observers.length }),
		game.router, game.result && gettext("Last match: {result}", { "result": game.result })];
	return Menu.Frame(gettext("Lobby: {game}", { "game": entry?.label ?? game.status.game }),
		Widgets.Row({ "grow": 0 },
			game.isHost ? Controls.Button(gettext("Start"), () => tell({ "type": "start" })) : game.seat > 0 &&
				Controls.Button(isReady ? gettext("Not ready after all") : gettext("Ready"), () => tell({ "type": "ready", "ready": !isReady })),
			resize(gettext("More seats"), 1), resize(gettext("Fewer"), -1), leave),
		Widgets.Row({ "gap": 24, "grow": 0, "align": 0 }, showSeats(game, setup, seats),
			setup.options && showSettings(setup, game.status.settings ?? {},
				game.isHost && ((key, value) => tell({ "type": "settings", "settings": { [key]: value } })))),
		showAddOns(entry, 860),
		Widgets.Text(facts.filter(part => part).join("\n"), { "size": 15, "colour": Theme.dim, "wrap": 600 }),
		Widgets.Text(game.chat.slice(-4).join("\n"), { "size": 16, "wrap": 600 }),
		Widgets.Row({ "grow": 0 }, chatField(), game.isHost && Controls.Button(gettext("Players"), () => Menu.Open(playersScreen))));
}

/** @type {Screen} */
function chatScreen({ game })
{
	return Widgets.Panel({ "padding": 10 }, Widgets.Column({},
		Widgets.Text(game?.chat.join("\n") ?? "", { "size": 16, "wrap": 600 }), chatField(() => Menu.Back())));
}

/**
 * @param {RunningGame} game
 * @returns {Child}
 */
function rescueButton({ rescue, seat })
{
	return !!rescue && Controls.Button(gettext("Host this match yourself"), () => goOnline("host", { "path": rescue, seat }));
}

/** @type {Screen} */
function endingScreen({ game })
{
	return Menu.Frame(game?.inLobby ? gettext("You are not in the game") : gettext("The match has ended"),
		Widgets.Text(game?.ending ?? "", { "size": 17, "wrap": 640 }),
		Controls.Button(gettext("Back to the menu"), () => Menu.Leave("leave")),
		game && rescueButton(game),
		game?.hasKeyChanged && Controls.Button(gettext("Trust the new key, and join"),
			() => goOnline("join", { "address": game.address, "observe": game.observes, "trustNewKey": true })));
}

/** @param {RunningGame} game */
function drawNetworkOverlay({ inLobby, status, progress, ending, isReconnecting })
{
	if (inLobby || ending !== null)
		return;
	const seats = (status.seats ?? []).filter(({ state }) => state === "here" || state === "dropped");
	Ui.Show(Widgets.Column({ "gap": 0, "align": 1 }, ...seats.map(({ name, state, latency }) =>
		Widgets.Text(`${name}  ${state === "here" ? gettext("{latency} ms", { latency }) : describeSeatState(state)}`,
			{ "size": 13, "colour": state === "here" ? Theme.dim : Theme.error }))),
	{ "x": 1, "y": 0.09, "margin": 8 });
	if (Menu.stack.length > 0)
		return;
	if (isReconnecting)
		Ui.Show(Menu.Frame(gettext("The connection is lost"),
			Widgets.Text(gettext("Trying again. If the host is gone, you can host this match yourself, from the menu."),
				{ "size": 17, "wrap": 500 })));
	else if (progress !== null)
		Ui.Show(Menu.Frame(gettext("Taking the agreed state"), Controls.Bar(progress)));
	else if (status.waits && status.absent > 0)
		Ui.Show(Menu.Frame(gettext("Waiting for player {player}", { "player": status.absent }),
			Widgets.Text(gettext("The host can go on without them, from its menu."), { "size": 17 })));
}
