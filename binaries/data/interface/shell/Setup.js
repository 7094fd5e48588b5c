/* exported setupScreen, showSettings, showSeatOptions, chooser */

// The choices before a match, which a game lists under "setup" in its game.json. The lobby shows the same controls.

/** @type {() => Choice[]} As the lobby tells them to a mod. */
const listTeamChoices = () => [{ "label": gettext("No team"), "value": -1 },
	...[0, 1, 2, 3].map(value => ({ "label": gettext("Team {team}", { "team": value + 1 }), value }))];

/** @type {(options?: SetupOption[]) => Settings} */
const defaultsOf = (options = []) => Object.fromEntries(options.map(({ key, choices }) => [key, choices[0].value]));

/** @type {(value: unknown, choices: Choice[]) => unknown} */
const keepIfOffered = (value, choices) =>
	choices.some(choice => JSON.stringify(choice.value ?? null) === JSON.stringify(value ?? null)) ? value : choices[0].value;

/**
 * A button that steps through choices: forward on a press, and either way on the arrow keys or a right click.
 * @param {Choice[]} choices
 * @param {unknown} value
 * @param {((value: any) => void) | false} onChange - False shows the choice only.
 * @param {number} width
 * @returns {Widget}
 */
function chooser(choices, value, onChange, width)
{
	const index = choices.findIndex(choice => (choice.value ?? null) === (value ?? null));
	const { label, about } = choices[index] ?? (value === undefined ? choices[0] : { "label": String(value) });
	if (!onChange)
		return Widgets.Tooltip(about ?? "", Widgets.Column({ width, "align": 0.5 }, Widgets.Text(label, { "size": 16 })));
	const step = (/** @type {number} */ way) => onChange(choices[(Math.max(index, 0) + way + choices.length) % choices.length].value ?? null);
	const button = Controls.Button(label, () => step(1), { "size": 16, width });
	return Widgets.Tooltip(about ?? "", { ...button, draw(box)
	{
		const isFocused = Ui.focus === Ui.controls;
		button.draw(box);
		if (isFocused && Ui.Take("right"))
			step(1);
		else if (isFocused && Ui.Take("left") || Ui.IsHovered(box) && Gui.frame.inputs.some(({ name, down }) => down && name === "Mouse Right"))
			step(-1);
	} });
}

/** @type {(setup: Setup, settings: Settings, onChange: ((key: string, value: unknown) => void) | false) => Widget} */
function showSettings({ options = [] }, settings, onChange)
{
	const shown = options.filter(({ when = {} }) => Object.entries(when).every(([key, value]) => settings[key] === value));
	return Widgets.Column({ "gap": 4 }, ...shown.map(({ key, label, choices }) => Widgets.Row({ "grow": 0 },
		Widgets.Text(label, { "size": 16, "colour": Theme.dim }), Widgets.Space(0, 30),
		chooser(choices, settings[key], onChange && (value => onChange(key, value)), 170))));
}

/** @type {(setup: Setup, seat: Settings, onChange: ((key: string, value: unknown) => void) | false) => Widget[]} */
function showSeatOptions({ seatOptions = [] }, seat, onChange)
{
	return seatOptions.map(({ key, choices }) => chooser(choices, seat[key], onChange && (value => onChange(key, value)), 120));
}

/**
 * For a match on this machine. The last choices are kept for the next.
 * @param {GameEntry} game
 * @param {Settings} fixed - The mode's own settings.
 * @returns {Screen}
 */
function setupScreen(game, fixed)
{
	const setup = game.setup ?? {};
	const { "seats": { least, most } = { "least": 1, "most": 8 },
		computers = [{ "label": gettext("Computer"), "value": "default" }] } = setup;
	const kept = Storage.Get(`setup ${game.name}`);
	/** @type {(AI: unknown) => Settings} */
	const newSeat = AI => ({ ...defaultsOf(setup.seatOptions), "Team": -1, AI });
	const settings = { ...defaultsOf(setup.options), ...kept?.settings };
	/** @type {Settings[]} */
	const seats = Array.isArray(kept?.seats) ? kept.seats : Array.from({ "length": least }, (_, i) => newSeat(i > 0 && computers[0].value));
	// A kept choice may have come from an add-on that is now off.
	for (const { key, choices } of setup.options ?? [])
		settings[key] = keepIfOffered(settings[key], choices);
	for (const seat of seats)
	{
		seat.AI &&= keepIfOffered(seat.AI, computers);
		for (const { key, choices } of setup.seatOptions ?? [])
			seat[key] = keepIfOffered(seat[key], choices);
	}
	const start = () =>
	{
		Storage.Set(`setup ${game.name}`, { settings, seats });
		const chosen = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null));
		Menu.Leave("start", { "mod": game.name, "settings": { ...chosen, "PlayerData": seats, ...fixed } });
	};
	const showRow = (/** @type {Settings} */ seat, /** @type {number} */ i) => Widgets.Row({ "gap": 4 },
		Widgets.Column({ "width": 24 }, Widgets.Text(`${i + 1}.`, { "size": 17 })),
		chooser(i === 0 ? [{ "label": gettext("You"), "value": false }, ...computers] : computers, seat.AI,
			value => { seat.AI = value; }, 150),
		...showSeatOptions(setup, seat, (key, value) => { seat[key] = value; }),
		chooser(listTeamChoices(), seat.Team, value => { seat.Team = value; }, 100));
	return () => Menu.Frame(game.label ?? game.name,
		Widgets.Row({ "grow": 0 },
			Controls.Button(gettext("Start"), start),
			Controls.Button(gettext("More seats"), () => seats.length < most && seats.push(newSeat(computers[0].value))),
			Controls.Button(gettext("Fewer"), () => seats.length > least && seats.pop()),
			Menu.BackButton()),
		Widgets.Row({ "gap": 36, "align": 0 }, Widgets.Column({ "gap": 4 }, ...seats.map(showRow)),
			showSettings(setup, settings, (key, value) => { settings[key] = value; })));
}
