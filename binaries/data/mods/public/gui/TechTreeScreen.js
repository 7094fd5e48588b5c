/* exported techTreeScreen */

const TREE_STATES = {
	"done": { "colour": "#3c6c34", "note": "" },
	"available": { "colour": "#5c5240", "note": "" },
	"locked": { "colour": "#38302a", "note": "Not yet within reach" },
	"barred": { "colour": "#000000", "note": "Your people never have this" }
};

const TREE_ROWS = 11;

const techTree = {
	"firstRow": 0,

	/** @type {Poll<TechTree & { civ?: { name: string, description: string, bonuses: string[] } }>} */
	"poll": new Poll(1, () =>
	{
		const player = Match.Subject() || 1;
		const civ = World.Ask("GetCivs").find((/** @type {{ name: string }} */ { name }) => name === Match.facts.players[player].civName);
		return { ...World.Ask("GetTechTree", player), civ };
	})
};

/** @type {(item: TreeItem) => Widget} */
function showTreeItem(item)
{
	const { colour, note } = TREE_STATES[item.state];
	return Skin.ButtonWidget({
		"icon": Skin.IconOf(item), "name": item.name, "about": [item.description, note].filter(line => line).join("\n"), "cost": item.cost, colour,
		"isLocked": item.state === "barred", "count": item.state === "barred" ? "x" : undefined
	}, 36);
}

/** @type {DialogScreen} A row for each building that trains or researches, and a column for each age. */
function techTreeScreen()
{
	const { ages, buildings, civ } = techTree.poll.Get(String(Match.Subject()));
	const rows = [
		...buildings.filter(({ items }) => items.length > 0).map(building => ({ "name": building.name, "items": [building, ...building.items] })),
		{ "name": "Other buildings", "items": buildings.filter(({ items }) => items.length === 0) }
	];
	techTree.firstRow = clamp(techTree.firstRow - Gui.frame.wheel, 0, Math.max(0, rows.length - TREE_ROWS));
	const inAge = (/** @type {TreeItem[]} */ items, /** @type {number} */ index) => items.filter(({ age }) => Math.max(age, 1) === index + 1);
	const counts = ages.map((_, index) => Math.max(3, ...rows.map(({ items }) => inAge(items, index).length)));
	// Icons keep their size for as long as all four ages fit across the window.
	const squeeze = Math.min(1, (Gui.frame.width - 230) / (38 * counts.reduce((sum, count) => sum + count)));
	const perLine = counts.map(count => Math.max(2, Math.floor(count * squeeze)));
	/** @type {(items: TreeItem[], most: number) => Widget} */
	const wrapped = (items, most) => Widgets.Column({ "gap": 2, "width": 38 * most }, ...items.flatMap((_, i) =>
		i % most ? [] : [Widgets.Row({ "gap": 2 }, ...items.slice(i, i + most).map(showTreeItem))]));
	const shown = rows.slice(techTree.firstRow, techTree.firstRow + TREE_ROWS).map(({ name, items }, row) =>
		Widgets.Panel({ "padding": 2, "colour": row % 2 ? "#00000020" : "#00000050", "edge": "#00000000" }, Widgets.Row({},
			Dialog.Cell(120, Widgets.Text(name, { "size": 15 })), ...ages.map((_, index) => wrapped(inAge(items, index), perLine[index])))));
	return {
		"title": `Technology of the ${civ?.name}`,
		"body": Widgets.Column({ "gap": 0 },
			Widgets.Text(civ?.bonuses.join("   ") ?? "", { "size": 14, "colour": Theme.dim, "wrap": 800, "align": 0.5 }), Widgets.Space(0, 6),
			Widgets.Row({}, Widgets.Space(122, 22), ...ages.map((name, index) =>
				Dialog.Cell(38 * perLine[index], Widgets.Text(name, { "size": 15, "font": "bold", "colour": Theme.accent })))),
			...shown),
		"buttons": [Widgets.Text(`Green is done, and dark is not yet in reach.${rows.length > TREE_ROWS ? " The wheel shows more." : ""}`,
			{ "size": 14, "colour": Theme.dim })]
	};
}
