/* exported TopBar */

/** Stores, population, age and time, and the buttons that open the other screens. */
const TopBar = {
	/** @type {(x: number, button: Button, text: string | number, note: string | number, colour?: string) => void} */
	DrawStore(x, button, text, note, colour = Theme.text)
	{
		const box = { x, "y": 6, "width": 96, "height": 26 };
		Draw.Rect(x, box.y, box.width, box.height, "#00000060");
		Sprites.DrawIcon(button.icon, x + 1, 6, 26);
		Skin.Label(text, x + 30, 9, { "size": 16, "font": "bold", colour });
		Skin.Label(note, x + box.width - 3, 13, { "size": 12, "colour": Theme.dim, "align": 1 });
		if (Ui.IsHovered(box))
			Skin.tip = { button, box };
	},

	/** @param {Status} status */
	DrawStores({ resources, workers, population, housing, cap, idle })
	{
		RESOURCES.forEach((resource, i) => this.DrawStore(10 + 100 * i,
			{ "icon": resource, "name": capitalise(resource), "about": `Gathered by ${workers[resource]} of your people.` },
			Math.floor(resources[resource]), workers[resource] || ""));
		const room = Math.min(housing, cap);
		this.DrawStore(410, { "icon": "people", "name": "Population", "about": `Houses make room for more, up to ${cap}.` },
			`${population}/${room}`, "", population >= room && room < cap ? Theme.error : Theme.text);
		Skin.Button({ "x": 510, "y": 4, "width": 30, "height": 30 }, {
			"icon": "units/villager", "name": "Next idle villager", "about": "With Shift, all of them.", "key": "idle", "count": idle || undefined,
			"isLit": idle > 0, "isLocked": idle === 0, "onPress": () => Shortcuts.NextIdle()
		});
	},

	Draw()
	{
		const { width } = Gui.frame;
		const { status, facts } = Match;
		Skin.Board({ "x": 0, "y": 0, width, "height": TOP_HEIGHT });
		if (status)
			this.DrawStores(status);
		else
			Skin.Label("Watching. Click a name to see through that player's eyes.", 14, 10, { "colour": Theme.dim });
		/** @type {Button[]} */
		const buttons = [
			{ "icon": "book", "name": "Technology tree", "key": "tree", "onPress": () => Dialog.Toggle(techTreeScreen) },
			{ "icon": "scroll", "name": "Diplomacy and tribute", "key": "diplomacy", "onPress": () => Dialog.Toggle(diplomacyScreen) },
			{ "icon": "chart", "name": "Summary", "key": "summary", "onPress": () => Dialog.Toggle(summaryScreen) },
			{ "icon": "chat", "name": "Chat", "about": "Tab chooses between everyone and your allies.", "key": "chat", "onPress": () => Chat.Open() },
			{ "icon": "menu", "name": "Menu", "onPress": () => Game.TellShell({ "type": "menu" }) }
		];
		const left = width - 7 - 33 * buttons.length;
		buttons.forEach((button, i) =>
		{
			Skin.Button({ "x": left + 33 * i, "y": 4, "width": 30, "height": 30 }, button);
			if (button.key && Actions.WasPressed(button.key))
				Skin.Press(button);
		});
		Skin.Label(status?.ageName ?? "", (500 + left) / 2, 8, { "size": 18, "font": "bold", "colour": Theme.accent, "align": 0.5 });
		Skin.Label(clockText(facts.time), left - 10, 10, { "align": 1 });
	}
};
