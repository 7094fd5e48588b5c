/* exported playersScreen */

// The host's screens for giving seats away, and for sending people off.

/**
 * Sends a request about one person or seat, and goes back to the list.
 * @param {string} label
 * @param {object} request
 * @returns {Widget}
 */
function playerAction(label, request)
{
	return Controls.Button(label, () =>
	{
		tell(request);
		Menu.Back();
	});
}

/**
 * @param {string} who A name, or the number of a seat.
 * @returns {Widget[]}
 */
function sendOffActions(who)
{
	return [playerAction(gettext("Kick"), { "type": "kick", who }), playerAction(gettext("Ban"), { "type": "kick", who, "ban": true })];
}

/**
 * @param {SeatEntry} seat
 * @param {Choice[]} computers
 * @returns {Screen}
 */
function seatScreen({ player, name, state }, computers)
{
	return ({ game }) => Menu.Frame(gettext("Seat {player}: {name}", { player, "name": name || describeSeatState(state) }),
		...computers.map(({ label, value }) =>
			playerAction(gettext("Give it to: {computer}", { "computer": label }), { "type": "computer", player, "name": value })),
		state !== "open" && playerAction(gettext("Open it to anyone"), { "type": "computer", player, "name": "" }),
		...state === "here" || state === "dropped" ? sendOffActions(String(player)) : [],
		!!game?.status.observers.length && Controls.List("observers", game.status.observers, {
			"show": who => Widgets.Text(gettext("Give it to {name}", { "name": who })), "rows": 3,
			"onChoose": who =>
			{
				tell({ "type": "give", player, who });
				Menu.Back();
			} }),
		Menu.BackButton());
}

/** @type {Screen} */
function playersScreen({ game })
{
	const computers = listGames().find(({ name }) => name === game?.status.game)?.setup?.computers ??
		[{ "label": gettext("Computer"), "value": "default" }];
	const seats = (game?.status.seats ?? []).filter(({ player }) => player !== game?.seat).map(seat => ({
		"label": `${seat.player}.  ${seat.name || seat.computer}  (${describeSeatState(seat.state)})`, "screen": seatScreen(seat, computers) }));
	const observers = (game?.status.observers ?? []).map(who => ({
		"label": gettext("{name}  (observer)", { "name": who }),
		"screen": () => Menu.Frame(who, ...sendOffActions(who), Menu.BackButton()) }));
	return Menu.Frame(gettext("Players"),
		Controls.List("players", [...seats, ...observers],
			{ "show": ({ label }) => Widgets.Text(label), "onChoose": ({ screen }) => Menu.Open(screen), "rows": 8, "width": 520 }),
		Menu.BackButton());
}
