/* exported techTreeScreen */

const TREE_NOTES = { "done": "", "available": "", "locked": "Not yet within reach", "barred": "Your people never have this" };

const techTree = {
	"firstRow": 0,

	/** @type {Poll<TechTree & { civ?: { name: string, bonuses: string[] } }>} */
	"poll": new Poll(1, () =>
	{
		const player = Match.Subject() || 1;
		const civ = World.Ask("GetCivs").find((/** @type {{ name: string }} */ { name }) => name === Match.facts.players[player].civName);
		return { ...World.Ask("GetTechTree", player), civ };
	})
};

/** @type {(item: TreeItem, size: number) => Widget} */
function showTreeItem(item, size)
{
	const { name, description, cost, state, kind } = item;
	return Skin.ButtonWidget({
		"icon": Skin.IconOf(item), name, "about": [description, TREE_NOTES[state]].filter(line => line).join("\n"), cost,
		"colour": state === "done" ? "#3c7c34" : state === "locked" ? "#2c2620" : kind === "technology" ? "#38506c" : "#74664c",
		"isLocked": state === "barred", "count": state === "barred" ? "x" : undefined
	}, size);
}

/** @type {DialogScreen} A row for each building that trains or researches, and a column for each age. */
function techTreeScreen()
{
	const { width, height, wheel } = Gui.frame;
	const { ages, buildings, civ } = techTree.poll.Get(String(Match.Subject()));
	const rows = [
		...buildings.filter(({ items }) => items.length > 0).map(building => ({ "name": building.name, "items": [building, ...building.items] })),
		{ "name": "Other buildings", "items": buildings.filter(({ items }) => items.length === 0) }
	];
	const inAge = (/** @type {TreeItem[]} */ items, /** @type {number} */ index) => items.filter(({ age }) => Math.max(age, 1) === index + 1);
	const counts = ages.map((_, index) => Math.max(3, ...rows.map(({ items }) => inAge(items, index).length)));
	const step = Math.min(32, Math.floor((width - 220) / counts.reduce((sum, count) => sum + count)));
	const room = Math.floor((height - 210) / step);
	techTree.firstRow = clamp(techTree.firstRow - wheel, 0, Math.max(0, rows.length - room));
	/** @type {(name: string, cell: (age: string, index: number) => Widget) => Widget} */
	const showRow = (name, cell) => Widgets.Row({}, Dialog.Cell(120, Widgets.Text(name, { "size": 15 })),
		...ages.map((age, index) => Dialog.Cell(step * counts[index], cell(age, index))));
	const shown = rows.slice(techTree.firstRow, techTree.firstRow + room).map(({ name, items }, row) =>
		Widgets.Panel({ "padding": 1, "colour": row % 2 ? "#00000020" : "#00000058", "edge": "#00000000" },
			showRow(name, (_, index) => Widgets.Row({ "gap": 2 }, ...inAge(items, index).map(item => showTreeItem(item, step - 2))))));
	return {
		"title": `Technology of the ${civ?.name}`,
		"body": Widgets.Column({ "gap": 0 },
			Widgets.Text(`${civ?.bonuses.join(". ")}.`, { "size": 14, "colour": Theme.dim, "wrap": 820, "align": 0.5 }), Widgets.Space(0, 6),
			showRow("", age => Widgets.Text(age, { "size": 15, "font": "bold", "colour": Theme.accent })),
			...shown),
		"buttons": [Widgets.Text(`Green is done, and dark is not yet in reach.${rows.length > room ? " The wheel shows more." : ""}`,
			{ "size": 14, "colour": Theme.dim })]
	};
}
