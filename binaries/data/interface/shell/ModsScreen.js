/* exported modsScreen, ModsState, asSentence, cropped, shortenedText */

const MOD_ROWS = 10;
const MOD_ROW_HEIGHT = 42;
const MOD_LIST_WIDTH = 440;
const MOD_DETAILS_WIDTH = 410;
/** The list, and the row under it. */
const MOD_CONTROLS = 7;
const MOD_KINDS = ["add-on", "broken", "game", "other"];

/** What the Mods screen shows. It is read again after each change, and not in each frame. */
const ModsState = {
	/** @type {ModEntry[]} Add-ons first. */
	"mods": [],

	/** @type {ModResult} What came of the last change. */
	"result": {},

	"filter": "",

	/** The list's place. It is kept here because `Ui` forgets it when another screen opens. */
	"place": { "selected": 0, "top": 0 },

	/** @param {ModResult} [result] - Of the change that calls for this. */
	Refresh(result = {})
	{
		const { mods, error } = Shell.ListMods();
		const rank = (/** @type {ModEntry} */ { kind, games, label }) => `${MOD_KINDS.indexOf(kind)} ${games.join()} ${label.toLowerCase()}`;
		this.mods = mods.map(mod => Shell.TranslateLabels(mod.name, mod))
			.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
		this.result = error ? { error } : result;
		forgetGames();
	},

	/** @returns {ModEntry[]} Those that match the filter. */
	ListShown()
	{
		const wanted = this.filter.trim().toLowerCase();
		return this.mods.filter(({ name, label }) => `${name} ${label}`.toLowerCase().includes(wanted));
	},

	/** @param {number} index - Into `ListShown`. */
	Select(index)
	{
		const selected = Math.max(0, Math.min(index, this.ListShown().length - 1));
		Object.assign(this.place, { selected, "top": Math.min(Math.max(this.place.top, selected - MOD_ROWS + 1), selected) });
	},

	/**
	 * @param {ModEntry[]} mods
	 * @param {boolean} isEnabled
	 */
	Switch(mods, isEnabled)
	{
		const result = Shell.SetModsEnabled(mods.map(({ name }) => name), isEnabled);
		const summary = mods.length > 1 && !result.error && { "message": isEnabled ?
			ngettext("Enabled {count} add-on", "Enabled {count} add-ons", mods.length) :
			ngettext("Disabled {count} add-on", "Disabled {count} add-ons", mods.length) };
		this.Refresh(summary || result);
	}
};

/**
 * @param {string} text - One of the engine's messages. It may start with a path or a name, whose case must stay.
 * @returns {string}
 */
function asSentence(text)
{
	return `${text.replace(/^(en|dis)abled |^installed |^removed |^cannot /, word => word[0].toUpperCase() + word.slice(1))}.`;
}

/**
 * @param {Widget} widget
 * @param {number} width
 * @param {number} height
 * @returns {Widget} It has that size whatever it holds, so that a long text moves nothing else.
 */
function cropped(widget, width, height)
{
	return { width, height, draw(box)
	{
		Draw.Clip(box.x, box.y, width, height);
		widget.draw({ ...box, width, "height": widget.height });
		Draw.Unclip();
	} };
}

/**
 * @param {string} text
 * @param {TextStyle} style
 * @param {number} width
 * @returns {Widget} One line, which ends in dots if it is too long.
 */
function shortenedText(text, style, width)
{
	const letters = [...text.slice(0, 120).replace(/\s/g, " ")];
	let shown = letters.join("");
	for (let count = letters.length; count > 0 && Draw.MeasureText(shown, style) > width; count = Math.floor(count * 0.93))
		shown = `${letters.slice(0, count).join("").trimEnd()}...`;
	return Widgets.Text(shown, style);
}

/**
 * @param {ModEntry} mod
 * @returns {boolean} Whether it has a check box.
 */
function isSwitchable({ name, kind, enabled })
{
	const wantsIt = (/** @type {ModEntry} */ mod) => mod.optionalDependencies.some(rule => rule.split(/[<=>]/)[0] === name);
	return kind === "add-on" || enabled || kind === "other" && ModsState.mods.some(wantsIt);
}

/**
 * @param {ModEntry} mod
 * @returns {Widget}
 */
function showCheckBox(mod)
{
	return { "width": 20, "height": 20, draw({ x, y })
	{
		if (!isSwitchable(mod))
			return;
		Draw.Rect(x, y, 20, 20, mod.enabled ? Theme.accent : Theme.dim);
		Draw.Rect(x + 2, y + 2, 16, 16, Theme.control);
		if (mod.enabled)
			Draw.Rect(x + 5, y + 5, 10, 10, Theme.accent);
	} };
}

/**
 * @param {ModEntry} mod
 * @returns {Widget}
 */
function showModRow(mod)
{
	const { label, version, kind, enabled, problem, warnings } = mod;
	const [remark, colour] = problem ? [gettext("problem"), Theme.error] : warnings.length > 0 ? [gettext("clash"), Theme.warning] :
		[kind === "game" ? gettext("game") : version, Theme.dim];
	return Widgets.Row({ "grow": 1, "gap": 12 }, showCheckBox(mod),
		shortenedText(label, { "size": 19, "colour": enabled || kind === "game" ? Theme.text : Theme.dim }, MOD_LIST_WIDTH - 155),
		shortenedText(remark, { "size": 15, colour }, 70));
}

/**
 * @param {ModEntry} mod
 * @returns {string}
 */
function describeMod({ kind, games, interfaceOnly })
{
	const labels = games.map(game => ModsState.mods.find(({ name }) => name === game)?.label ?? game);
	return {
		"game": gettext("A game."),
		"add-on": gettext("An add-on for {games}.", { "games": labels.join(gettext(" and ")) }) +
			(interfaceOnly ? ` ${gettext("It changes only your interface.")}` : ""),
		"other": gettext("Neither a game of the menu nor an add-on for one."),
		"broken": gettext("It cannot be used.")
	}[kind];
}

/**
 * @param {ModEntry} mod
 * @returns {Widget} What is wrong comes first, because the end may not fit.
 */
function showModDetails(mod)
{
	const { name, version, label, description, dependencies, conflicts, problem, warnings } = mod;
	const wrap = MOD_DETAILS_WIDTH;
	const line = (/** @type {string} */ text, colour = Theme.dim) => Widgets.Text(text.slice(0, 500), { "size": 15, colour, wrap });
	return Widgets.Column({ "gap": 8 },
		Widgets.Column({ "gap": 2 }, shortenedText(label, { "size": 24, "font": "bold" }, wrap), line(`${name} ${version}`)),
		line(describeMod(mod), Theme.accent),
		problem && line(asSentence(problem), Theme.error),
		...warnings.slice(0, 2).map(text => line(text, Theme.warning)),
		warnings.length > 2 && line(ngettext("And {count} more, under Clashes.", "And {count} more, under Clashes.", warnings.length - 2),
			Theme.warning),
		description && Widgets.Text(description.slice(0, 500), { "size": 17, wrap }),
		dependencies.length > 0 && line(gettext("Needs: {mods}", { "mods": dependencies.join(", ") })),
		conflicts.length > 0 && line(gettext("Cannot be used with: {mods}", { "mods": conflicts.join(", ") })));
}

/**
 * @param {ModEntry[]} shown
 * @returns {Widget} Left and Right move between it and the buttons, so that those can act on any mod.
 */
function showModList(shown)
{
	/** @type {ModEntry | undefined} */
	let chosen;
	const onChoose = (/** @type {ModEntry} */ mod) => { chosen = mod; };
	const list = Controls.List("mods", shown,
		{ "show": showModRow, onChoose, "rows": MOD_ROWS, "rowHeight": MOD_ROW_HEIGHT, "width": MOD_LIST_WIDTH });
	const wasPressed = (/** @type {RegExp} */ key) => Number(Gui.frame.inputs.some(({ name, down }) => down && key.test(name)));
	return { ...list, draw(box)
	{
		Ui.memory.set("mods", ModsState.place);
		const pages = wasPressed(/^(PageDown|Pad\d+ rightshoulder)$/) - wasPressed(/^(PageUp|Pad\d+ leftshoulder)$/);
		if (pages)
			ModsState.Select(ModsState.place.selected + pages * MOD_ROWS);
		// The selection must not follow the mouse on its way to the buttons.
		const { mouseMoved } = Ui;
		const wasSelected = shown[ModsState.place.selected];
		Ui.mouseMoved = false;
		list.draw(box);
		Ui.mouseMoved = mouseMoved;
		// A first click on a row only selects it, unless it is on the check box.
		const indent = Ui.isMirrored ? box.x + box.width - Gui.frame.mouse.x - 10 : Gui.frame.mouse.x - box.x;
		if (chosen && isSwitchable(chosen) && (chosen === wasSelected || indent < MOD_ROW_HEIGHT))
			ModsState.Switch([chosen], !chosen.enabled);
		// The list marks its selection only while it has the focus, and the buttons act on that mod.
		const row = ModsState.place.selected - ModsState.place.top;
		if (shown.length > 0 && row >= 0 && row < MOD_ROWS)
			Draw.Rect(Ui.isMirrored ? box.x + box.width - 4 : box.x, box.y + row * MOD_ROW_HEIGHT, 4, MOD_ROW_HEIGHT - 4, Theme.accent);
		const step = (Number(Ui.Take("right")) - Number(Ui.Take("left"))) * (Ui.isMirrored ? -1 : 1);
		Ui.focus = Math.max(0, Math.min(Ui.focus + step, MOD_CONTROLS - 1));
	} };
}

/**
 * @param {string[]} clashes
 * @returns {Screen}
 */
function clashesScreen(clashes)
{
	const show = (/** @type {string} */ text) => Widgets.Text(text.slice(0, 420), { "size": 15, "wrap": 790 });
	return () => Menu.Frame(gettext("Clashes"),
		Widgets.Text(gettext("These add-ons change the same thing, and know nothing of each other. The later one wins."),
			{ "size": 16, "colour": Theme.dim }),
		Controls.List("clashes", clashes, { show, "rows": Math.min(clashes.length, 5), "rowHeight": 88, "width": 830 }),
		Menu.BackButton());
}

/**
 * @param {ModEntry} mod
 * @returns {Screen}
 */
function removeModScreen({ name, label })
{
	return () => Menu.Frame(gettext("Remove this mod?"),
		Widgets.Text(gettext("{mod} goes into the folder removed-mods, beside your mods. Saves that use it need it back.",
			{ "mod": label.slice(0, 200) }), { "size": 17, "wrap": 480 }),
		Controls.Button(gettext("Keep it"), () => Menu.Back()),
		Controls.Button(gettext("Remove it"), () =>
		{
			ModsState.Refresh(Shell.RemoveMod(name));
			ModsState.Select(ModsState.place.selected);
			Menu.Back();
		}));
}

/** @type {Screen} */
function modsScreen()
{
	const { mods, result } = ModsState;
	const shown = ModsState.ListShown();
	const mod = shown[ModsState.place.selected];
	const height = MOD_ROWS * MOD_ROW_HEIGHT;
	const style = { "size": 18 };
	const switchable = shown.filter(isSwitchable);
	const isAnyOn = switchable.some(({ enabled }) => enabled);
	const clashes = [...new Set(mods.flatMap(({ warnings }) => warnings))];
	const addOns = mods.filter(({ kind }) => kind === "add-on");
	const hint = gettext("{on} of {all} add-ons are on.", { "on": addOns.filter(({ enabled }) => enabled).length, "all": addOns.length }) + " " +
		gettext("To install a mod, drop its folder, .zip or .pyromod on this window.");
	const status = result.error ?? result.message;
	const details = mod ? showModDetails(mod) : Widgets.Text(gettext("No mod has that name."), { "size": 17, "colour": Theme.dim });
	const onFilter = (/** @type {string} */ text) =>
	{
		ModsState.filter = text;
		ModsState.Select(0);
	};
	// The buttons keep their places while the selection moves, because the focus is an index.
	const button = (/** @type {string} */ label, /** @type {unknown} */ applies, /** @type {() => void} */ onPress) =>
		Controls.Button(Widgets.Text(label, { ...style, "align": 0.5, "colour": applies ? Theme.text : "#626c99" }),
			() => applies && onPress(), style);
	return Menu.Frame(gettext("Mods"),
		Widgets.Row({ "gap": 24, "align": 0 }, showModList(shown),
			cropped(details, MOD_DETAILS_WIDTH, height)),
		cropped(Widgets.Text(status ? asSentence(status.slice(0, 400)) : hint,
			{ "size": 15, "wrap": 870, "colour": result.error ? Theme.error : status ? Theme.accent : Theme.dim }), 874, 54),
		Widgets.Row({ "grow": 4, "gap": 8 },
			button(gettext("Install"), true, () => Menu.Open(installModScreen())),
			button(gettext("Remove"), mod?.removable, () => Menu.Open(removeModScreen(mod))),
			button(isAnyOn ? gettext("All off") : gettext("All on"), switchable.length > 0,
				() => ModsState.Switch(switchable.filter(({ enabled, problem }) => isAnyOn ? enabled : !problem), !isAnyOn)),
			button(gettext("Clashes: {count}", { "count": clashes.length }), clashes.length > 0,
				() => Menu.Open(clashesScreen(clashes))),
			Controls.Field(ModsState.filter, onFilter, { "hint": gettext("Search"), "width": 200, "onSubmit": () => { Ui.focus = 0; } }),
			button(gettext("Back"), true, () => Menu.Back())));
}
