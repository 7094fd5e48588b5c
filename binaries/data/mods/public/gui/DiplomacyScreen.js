/* exported diplomacyScreen */

/** @type {(other: PlayerFacts, own: PlayerFacts, status: Status) => Widget} */
function showDealings(other, own, { hasMarket, tributeFee })
{
	const canDeal = Match.IsPlaying() && other.state === "active";
	const amount = Keys.Holds("Shift") ? 500 : 100;
	const stances = ["ally", "neutral", "enemy"].map(stance =>
		Dialog.Button(capitalise(stance), () => Match.Send("diplomacy", { "to": other.id, stance }), own.stances[other.id] === stance));
	const gifts = RESOURCES.map(resource => Skin.ButtonWidget({
		"icon": resource, "name": `Send ${amount} ${resource}`, "cost": { [resource]: Math.ceil(amount * (1 + tributeFee)) },
		"about": `The fee is ${Math.round(100 * tributeFee)}%. Shift sends 500.`, "reason": hasMarket ? "" : "You need a market",
		"isLocked": !hasMarket, "onPress": () => Match.Send("tribute", { "to": other.id, resource, amount })
	}, 32));
	return Widgets.Row({},
		Dialog.Cell(170, Widgets.Text(other.name, { "size": 17, "font": "bold", "colour": Match.InkOf(other.id) })),
		Dialog.Cell(110, Widgets.Text(other.civName, { "size": 16 })),
		Dialog.Cell(100, Widgets.Text(capitalise(other.state === "active" ? other.stances[own.id] : other.state), { "size": 16 })),
		Dialog.Cell(230, canDeal && !Match.facts.lockTeams ? Widgets.Row({ "gap": 3 }, ...stances) :
			Widgets.Text(capitalise(own.stances[other.id]), { "size": 16 })),
		canDeal && Widgets.Row({ "gap": 3 }, ...gifts));
}

/** @type {DialogScreen} */
function diplomacyScreen()
{
	const { status, "facts": { players, lockTeams } } = Match;
	const own = players[Match.Subject()];
	if (!status)
		return { "title": "Diplomacy", "body": Widgets.Text("Click a player's name first.", { "size": 16 }) };
	const heads = Object.entries({ "Player": 170, "People": 110, "Toward you": 100, [lockTeams ? "Teams are locked" : "You toward them"]: 230,
		"Tribute": 137 });
	const { treasonCost } = status;
	return {
		"title": "Diplomacy",
		"body": Widgets.Column({ "gap": 6 },
			Widgets.Row({}, ...heads.map(([text, width]) => Dialog.Cell(width, Widgets.Text(text, { "size": 14, "colour": Theme.dim })))),
			...players.filter(({ id }) => id > 0 && id !== own.id).map(other => showDealings(other, own, status))),
		"buttons": !Match.IsPlaying() ? [] : [
			treasonCost !== null && Skin.ButtonWidget({
				"icon": "eye", "name": "Treason", "about": "Shows where the other kings are, for a moment.",
				"cost": treasonCost, "onPress": () => Match.Send("treason")
			}, 32),
			Dialog.Button(`Allied victory: ${own.alliedVictory ? "on" : "off"}`, () => Match.Send("allied-victory", { "on": !own.alliedVictory })),
			Dialog.Button("Resign", () => Dialog.Confirm("Resign the match?", "Resign", () => Match.Send("resign")))
		]
	};
}
