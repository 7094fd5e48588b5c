/* exported optionsScreen, Options, shellActionsIn */

const SHELL_ACTIONS = Shell.ListActions();

/**
 * @param {RunningGame | null} game - It may give these actions other keys, where it needs theirs for itself.
 * @returns {ActionTable}
 */
function shellActionsIn(game)
{
	const moved = game?.description?.shell?.inputs;
	return Object.fromEntries(Object.entries(SHELL_ACTIONS).map(([action, { label, inputs }]) =>
		[action, { "label": gettext(label), "inputs": Array.isArray(moved?.[action]) ? moved[action] : inputs }]));
}

/** The player's settings. */
const Options = {
	"values": { "sound": 0.7, "music": 0.5, "voice": 0.8, "language": "", "fullScreen": false, "verticalSync": true, "frameLimit": 0 },

	/** @type {{ key: string, action: string, inputs: string[] } | undefined} The action that waits for its new input. */
	"rebinding": undefined,

	Load()
	{
		const stored = Object.entries(Storage.Get("options") ?? {});
		Object.assign(this.values, Object.fromEntries(stored.filter(([key, value]) => typeof value === typeof Object(this.values)[key])));
		Shell.Request("options", this.values);
	},

	/** @param {object} changes */
	Change(changes)
	{
		Storage.Set("options", Object.assign(this.values, changes));
		Shell.Request("options", this.values);
	},

	/**
	 * A key replaces the action's keys, and a controller's button its buttons.
	 * @param {Frame} frame
	 */
	Rebind({ inputs })
	{
		const pressed = inputs.find(({ down, repeat }) => down && !repeat)?.name;
		if (!pressed || !this.rebinding)
			return;
		const { key, action, "inputs": old } = this.rebinding;
		const kept = old.filter(name => name.startsWith("Pad") !== pressed.startsWith("Pad"));
		if (pressed !== "Escape")
			Storage.Set(key, { ...Storage.Get(key), [action]: [pressed, ...kept] });
		this.rebinding = undefined;
	}
};

/** @type {Screen} */
function controlsScreen({ game })
{
	const ofAddOns = AddOnOptions.List(game).map(({ name, label, actions }) => ({ "key": `add-on bindings ${name}`, actions, "addOn": label }));
	const ofGame = game ? Shell.TranslateLabels(game.name, game.description?.actions ?? {}) : {};
	const ofEngine = { "key": "bindings", "actions": shellActionsIn(game) };
	/** @type {{ key: string, actions: ActionTable, addOn?: string }[]} */
	const tables = game ? [{ "key": `bindings ${game.name}`, "actions": ofGame }, ...ofAddOns, ofEngine] : [ofEngine, ...ofAddOns];
	const rows = tables.flatMap(({ key, actions, addOn }) =>
	{
		const chosen = Storage.Get(key);
		return Object.entries(actions).map(([action, { label, inputs }]) => ({
			key, action, addOn, "label": addOn ? `${addOn}: ${label}` : label,
			"inputs": /** @type {string[]} */ (Array.isArray(chosen?.[action]) ? chosen[action] : inputs)
		}));
	});
	const show = (/** @type {typeof rows[0]} */ row) =>
	{
		// A game may give one key two uses on purpose. With no game, it is not known which add-ons meet.
		const rival = game && rows.find(other =>
			other !== row && (row.addOn || other.addOn) && other.inputs.some(input => row.inputs.includes(input)));
		return Widgets.Row({ "grow": 0 }, Widgets.Text(AddOnOptions.Shorten(row.label, 44)),
			rival && Widgets.Text(gettext("also {action}", { "action": AddOnOptions.Shorten(rival.label, 26) }),
				{ "size": 14, "colour": Theme.warning }),
			Widgets.Text(row.inputs.map(input => Keyboard.GetLabel(input)).join(",  "),
				{ "size": 16, "colour": rival ? Theme.warning : Theme.accent }));
	};
	return Menu.Frame(gettext("Controls"),
		Controls.List("actions", rows, { show, "onChoose": row => { Options.rebinding = row; }, "rows": 11, "width": 720 }),
		!game && Widgets.Text(gettext("A game's own controls are listed here while it runs."), { "size": 16, "colour": Theme.dim }),
		Controls.Button(gettext("Restore the defaults"), () => tables.forEach(({ key }) => Storage.Set(key, null))),
		Menu.BackButton());
}

/** @type {Screen} */
function optionsScreen({ game })
{
	const { sound, music, voice } = Options.values;
	/** @type {(label: string, key: string, share: number) => Widget} */
	const slider = (label, key, share) => Widgets.Row({ "grow": 0 }, Widgets.Text(label), Widgets.Space(0, 34),
		Controls.Bar(share, { "width": 240, "onChange": value => Options.Change({ [key]: Math.round(value * 20) / 20 }) }));
	return Menu.Frame(gettext("Options"),
		slider(gettext("Effects"), "sound", sound),
		slider(gettext("Music"), "music", music),
		slider(gettext("Voice"), "voice", voice),
		languageButton(),
		Controls.Button(gettext("Display"), () => Menu.Open(displayScreen)),
		Controls.Button(gettext("Controls"), () => Menu.Open(controlsScreen)),
		AddOnOptions.Button(game),
		Menu.BackButton());
}
