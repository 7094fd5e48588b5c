/* exported SelectionPanel */

/** The middle of the bottom panels: all about one thing, or the faces of many. */
const SelectionPanel = {
	/** @type {Poll<number[]>} */
	"health": new Poll(0.2, () => World.Ask("GetHealth", Selection.Ids())),

	/** @type {(details: Details) => [string, string, string][]} An icon, a figure, and what it means. */
	Figures({ attack, armour, speed, supply, carrying, faith, relics, garrison })
	{
		const round = (/** @type {number} */ value) => Math.round(value * 10) / 10;
		const list = (/** @type {Record<string, number>} */ table) =>
			Object.entries(table).filter(([, value]) => value).map(([name, value]) => `${name} ${round(value)}`).join(", ") || "none";
		/** @type {([string, string, string] | false | undefined)[]} */
		const figures = [
			attack && ["sword", `${round((attack.damage.Melee ?? 0) + (attack.damage.Pierce ?? 0))}`,
				`Attack: ${list(attack.damage)}; every ${round(attack.reload)} s`],
			armour && ["shield", `${round(armour.Melee ?? 0)}/${round(armour.Pierce ?? 0)}`, `Armour: ${list(armour)}`],
			attack && attack.range > 4 && ["target", `${round(attack.range / 4)}`, "Range in tiles"],
			!!speed && ["boot", `${round(speed)}`, "Metres a second"],
			supply && [supply.resource, `${Math.ceil(supply.amount)}`, `${capitalise(supply.resource)} left`],
			carrying && carrying.amount > 0 && [carrying.resource, `${Math.floor(carrying.amount)}/${carrying.max}`, "Carried"],
			faith !== undefined && ["cross", `${Math.floor(100 * faith)}%`, "Faith: it must be full to convert"],
			!!relics && ["relic", `${relics}`, "Relics"],
			garrison && ["enter", `${garrison.units.length}/${garrison.capacity}`, "Garrison"]
		];
		return figures.filter(figure => !!figure);
	},

	/** @type {(area: Box, buttons: Button[], largest: number) => void} As large as lets them all fit. */
	DrawGrid({ x, y, width, height }, buttons, largest)
	{
		let step = largest;
		while (step > 18 && Math.floor(width / step) * Math.floor(height / step) < buttons.length)
			--step;
		const columns = Math.floor(width / step);
		buttons.slice(0, columns * Math.floor(height / step)).forEach((button, i) =>
			Skin.Button({ "x": x + i % columns * step, "y": y + Math.floor(i / columns) * step, "width": step - 2, "height": step - 2 }, button));
	},

	/** @type {(area: Box, details: Details) => void} What it is busy with, and who is inside. */
	DrawWork(area, { id, queue = [], garrison, progress, packing, description })
	{
		const [first] = queue;
		const share = progress ?? (packing || first?.progress);
		const isBusy = share !== undefined;
		if (isBusy)
		{
			Skin.Bar({ ...area, "height": 17 }, share, first?.blocked ? "#a03828" : "#8c6c24");
			const doing = progress !== undefined ? "Building" : packing ? "Packing" : first.blocked ? "Waiting for houses" : first.name;
			Skin.Label(`${doing}  ${Math.floor(100 * share)}%`, area.x + 6, area.y, { "size": 13 });
		}
		/** @type {(onPress: () => void) => (() => void) | undefined} */
		const ifOwn = onPress => Selection.IsOwn() ? onPress : undefined;
		const buttons = [
			...queue.map((item, index) => ({ "icon": Skin.IconOf(item), "name": item.name, "about": "Click to cancel it, and have its price back.",
				"onPress": ifOwn(() => Match.Send("cancel", { "entity": id, index })) })),
			...(garrison?.units ?? []).map(unit =>
				({ "icon": Skin.IconOf(unit), "name": unit.name, "about": "Click to let it out.", "colour": "#34485c",
					"share": unit.health, "onPress": ifOwn(() => Match.Send("unload", { "entities": [id], "unit": unit.id })) }))
		];
		this.DrawGrid({ ...area, "y": area.y + (isBusy ? 20 : 0), "height": area.height - (isBusy ? 20 : 0) }, buttons, 38);
		if (!isBusy && buttons.length === 0)
			Widgets.Text(description, { "size": 14, "colour": Theme.dim, "wrap": area.width }).draw(area);
	},

	/** @type {(area: Box, details: Details) => void} */
	DrawOne(area, details)
	{
		const { name, owner, health, template, order } = details;
		const { x, y, width, height } = area;
		Skin.Button({ x, y, "width": 72, "height": 72 },
			{ "icon": Kind.Of(template).actor, name, "about": details.description, "onPress": () => Shortcuts.ShowSelection() });
		const nameWidth = Skin.Label(name, x + 82, y - 2, { "size": 19, "font": "bold" });
		if (owner > 0)
			Skin.Label(Match.NameOf(owner), x + 92 + nameWidth, y + 3, { "size": 14, "colour": Match.InkOf(owner) });
		if (health)
		{
			Skin.Bar({ "x": x + 82, "y": y + 26, "width": 110, "height": 10 }, health.points / health.max);
			Skin.Label(`${Math.ceil(health.points)}/${Math.round(health.max)}   ${order ?? ""}`, x + 198, y + 22,
				{ "size": 13, "colour": Theme.dim });
		}
		let [left, top] = [x + 82, y + 40];
		for (const [icon, text, meaning] of this.Figures(details))
		{
			if (left + 26 + Draw.MeasureText(text, { "size": 15 }) > x + width)
				[left, top] = [x + 82, top + 21];
			Sprites.DrawIcon(icon, left, top, 20);
			const box = { "x": left, "y": top, "width": 22 + Skin.Label(text, left + 22, top + 1), "height": 20 };
			if (Ui.IsHovered(box))
				Skin.tip = { "button": { icon, "name": meaning }, box };
			left += box.width + 10;
		}
		this.DrawWork({ x, "y": y + 84, width, "height": height - 84 }, details);
	},

	/** @param {Box} area */
	DrawMany(area)
	{
		const entries = [...Selection.kinds];
		const shares = this.health.Get(Selection.key);
		const about = "Click for these alone; with Ctrl, all of the kind; with Shift, all the others.";
		// A crowd is shown as one face for each kind.
		const byKind = entries.length > 36;
		const buttons = entries.flatMap(([id, kind], i) =>
		{
			const isAlike = (/** @type {[number, Kind]} */ entry) => entry[1].template === kind.template;
			if (byKind && entries.findIndex(isAlike) < i)
				return [];
			const onPress = () => Selection.Choose(entries.filter(entry =>
				(byKind || Keys.Holds("Ctrl") ? isAlike(entry) : entry[0] === id) !== Keys.Holds("Shift")));
			return [{ "icon": kind.actor, "name": kind.name, about, onPress,
				...byKind ? { "count": entries.filter(isAlike).length } : { "share": shares[i] } }];
		});
		this.DrawGrid(area, buttons, 48);
	},

	/** @param {Box} panel */
	Draw(panel)
	{
		Skin.Board(panel);
		const area = { "x": panel.x + 12, "y": panel.y + 12, "width": panel.width - 24, "height": panel.height - 22 };
		if (Selection.kinds.size > 1)
			this.DrawMany(area);
		else if (Selection.details[0])
			this.DrawOne(area, Selection.details[0]);
		else if (Match.Subject() > 0)
		{
			Sprites.DrawIcon("crown", area.x + area.width / 2 - 36, area.y + 18, 72, 0x70FFFFFF);
			Skin.Label(Match.facts.players[Match.Subject()].civName, area.x + area.width / 2, area.y + 92,
				{ "size": 22, "font": "bold", "colour": Theme.dim, "align": 0.5 });
		}
	}
};
