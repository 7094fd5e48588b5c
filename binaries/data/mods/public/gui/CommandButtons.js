/* exported CommandButtons */

/** @typedef {Button & { slot?: number }} Command - It takes its slot of the grid if that is free, and else the first that is. */

/** The command, its slot, icon and name, what a click after it must be on, and what it does. */
const ORDER_BUTTONS = /** @type {const} */ ([
	["attack-move", 0, "advance", "Advance", "ground", "March to a place, and fight whatever is met on the way."],
	["patrol", 1, "patrol", "Patrol", "ground", "Walk to a place and back, for good, on the watch for enemies."],
	["guard", 2, "guard", "Guard", "thing", "Stay by a unit or a building, and fight for it."],
	["follow", 3, "follow", "Follow", "thing", "Keep near a unit."],
	["garrison", 4, "enter", "Garrison", "thing", "Go into a building or a ship."],
	["stop", 9, "stop", "Stop", "", "Forget all orders."],
	["pack", 14, "pack", "Pack or set up", "", "A trebuchet moves only when packed, and shoots only when set up."],
	["attack-ground", 14, "target", "Attack the ground", "ground", "Shoot at a place, whoever is there."],
	["convert", 5, "cross", "Convert", "thing", "Win an enemy over to your side."],
	["heal", 6, "heart", "Heal", "thing", "Mend a friend's wounds."],
	["drop-relic", 7, "relic", "Drop the relic", "", "Set it down here."],
	["trade", 5, "coin", "Trade", "thing", "Ply to another player's market or dock for gold. Further pays better."],
	["unload-at", 5, "leave", "Land", "ground", "Sail to a shore, and put everyone off."],
	["unload", 13, "leave", "Let everyone out", "", "Empty the garrison."],
	["rally", 14, "flag", "Rally point", "ground", "Where new units go. On a resource, villagers start work. A right click sets it too."]
]);

const STANCE_BUTTONS = [
	["aggressive", "swords", "Aggressive", "Attack any enemy in sight, and give chase."],
	["defensive", "shield", "Defensive", "Attack enemies that come near, then return."],
	["stand", "stand", "Stand ground", "Attack only what is in reach."],
	["passive", "peace", "Hold fire", "Attack nothing unless told to."]
];

const FORMATION_BUTTONS = [
	["line", "March in ranks."], ["box", "March in a square, with the weak inside."], ["staggered", "Spread out, against stones."],
	["flank", "March in two wings."]
];

/** The buttons that the selection has. */
const CommandButtons = {
	/** @type {Poll<Record<string, Offer[]>>} */
	"offers": new Poll(0.2, () => World.Ask("GetOptions", Match.seat, Selection.Ids())),

	/** @type {(offer: Offer, colour: string, onPress: () => void) => Command} */
	ForOffer: (offer, colour, onPress) => ({
		"icon": Skin.IconOf(offer), "name": offer.name, "about": offer.description, "cost": offer.cost, "seconds": offer.time,
		"reason": offer.reason, "isLocked": offer.locked, colour, onPress
	}),

	/** @type {(takes: Set<string>, builds: boolean) => Command[]} */
	ForOrders(takes, builds)
	{
		const { stance, formation } = Selection.details.find(({ commands }) => commands?.includes("stance")) ?? Selection.details[0];
		const orders = ORDER_BUTTONS.filter(([type, slot]) => takes.has(type) && !(builds && slot < 4));
		return [
			// First, so that a monk among soldiers does not move their keys.
			...(takes.has("stance") ? STANCE_BUTTONS : []).map(([value, icon, name, about], i) =>
				({ "slot": 5 + i, icon, name, about, "isLit": stance === value, "onPress": () => Orders.Give("stance", { "stance": value }) })),
			...orders.map(([type, slot, icon, name, aim, about]) => ({ slot, icon, name, about,
				"onPress": () => aim ? Aim[aim === "ground" ? "AtGround" : "AtThing"](type, icon, about) : Orders.Give(type) })),
			...(!builds && takes.has("formation") && Selection.kinds.size > 1 ? FORMATION_BUTTONS : []).map(([icon, about], i) => ({
				"slot": 10 + i, icon, "name": `${capitalise(icon)} formation`, about, "isLit": formation === icon,
				"onPress": () => Orders.Give("formation", { "formation": icon })
			}))
		];
	},

	/** @type {(takes: Set<string>, status: Status) => Command[]} */
	ForBuildings(takes, { bell, reseed, prices })
	{
		const [{ locked }] = Selection.details;
		const times = (/** @type {() => void} */ act) => () => Array.from({ "length": Keys.Holds("Shift") ? 5 : 1 }, act);
		const trades = takes.has("buy") ? ["food", "wood", "stone"].flatMap((resource, i) => [
			{ "slot": 5 + i, "icon": resource, "name": `Buy 100 ${resource}`, "cost": { "gold": prices[resource].buy }, "colour": "#3c5c34",
				"count": `-${prices[resource].buy}`, "about": "With Shift, 500.", "onPress": times(() => Match.Send("buy", { resource })) },
			{ "slot": 10 + i, "icon": resource, "name": `Sell 100 ${resource}`, "cost": { [resource]: 100 }, "colour": "#6c5424",
				"count": `+${prices[resource].sell}`, "about": `For ${prices[resource].sell} gold. With Shift, 500.`,
				"onPress": times(() => Match.Send("sell", { resource })) }
		]) : [];
		return [
			...trades,
			takes.has("bell") && { "slot": 12, "icon": "bell", "name": bell ? "Sound the all clear" : "Ring the town bell", "isLit": bell,
				"about": "Villagers run for shelter, and go back to work at the all clear.", "onPress": () => Match.Send("bell", { "ring": !bell }) },
			takes.has("lock") && { "slot": 0, "icon": locked ? "lock" : "unlock", "name": locked ? "Unlock the gate" : "Lock the gate",
				"isLit": locked,
				"about": "A locked gate opens for nobody.", "onPress": () => Orders.Give("lock", { "locked": !locked }) },
			takes.has("reseed") && { "slot": 10, "icon": "plough", "name": `Resow farms: ${reseed ? "on" : "off"}`, "isLit": reseed,
				"about": "Farmers sow a spent farm again, at its price.", "onPress": () => Match.Send("reseed", { "on": !reseed }) }
		].filter(button => !!button);
	},

	/** @type {(page: string) => Command[]} The page is "" for the first, or one of the builders' pages. */
	List(page)
	{
		if (!Selection.IsOwn() || !Match.status)
			return [];
		const { build, train, research } = this.offers.Get(Selection.key);
		if (page)
			return [
				...build.filter(offer => (offer.page ?? "economy") === page).map(offer =>
					this.ForOffer(offer, "#4c5c40", () => Placement.Begin(offer))),
				{ "slot": 14, "icon": "back", "name": "Back", "onPress": () => CommandPanel.Turn("") }
			];
		const takes = new Set(Selection.details.flatMap(({ commands = [] }) => commands));
		// Villagers who were swept up with an army do not take its buttons away.
		const builds = build.length > 0 && ![...Selection.kinds.values()].some(({ classes }) => classes.has("Military"));
		return [
			...builds ? [
				{ "slot": 0, "icon": "buildings/house", "name": "Build for the economy", "onPress": () => CommandPanel.Turn("economy") },
				{ "slot": 1, "icon": "buildings/barracks", "name": "Build for war", "onPress": () => CommandPanel.Turn("military") },
				{ "slot": 2, "icon": "hammer", "name": "Repair", "about": "It costs a part of the price.",
					"onPress": () => Aim.AtThing("repair", "hammer", "Click what is to be repaired") }
			] : [],
			...this.ForOrders(takes, builds),
			...this.ForBuildings(takes, Match.status),
			...train.map(offer =>
				this.ForOffer(offer, "#5c5240", () => Orders.Give("train", { "template": offer.id, "count": Keys.Holds("Shift") ? 5 : 1 }))),
			...research.map(offer => this.ForOffer(offer, "#38506c", () => Orders.Give("research", { "technology": offer.id })))
		];
	}
};
