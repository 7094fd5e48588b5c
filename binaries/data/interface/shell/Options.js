/* exported optionsScreen, Options, shellActionsIn */

/** @type {ActionTable} */
const SHELL_ACTIONS = {
	"menu": { "label": "Menu", "inputs": ["Escape", "Pad1 start", "Pad2 start"] },
	"pause": { "label": "Pause", "inputs": ["P", "Pause"] },
	"step": { "label": "Single step", "inputs": ["."] },
	"speed": { "label": "Speed", "inputs": ["F3"] },
	"quickSave": { "label": "Quick save", "inputs": ["F5"] },
	"quickLoad": { "label": "Quick load", "inputs": ["F9"] },
	"fullScreen": { "label": "Full screen", "inputs": ["F11"] },
	"screenshot": { "label": "Screenshot", "inputs": ["F12"] },
	"panels": { "label": "Developer panels", "inputs": ["F1"] },
	"chat": { "label": "Network: chat", "inputs": ["C"] },
	"rewind": { "label": "Replay: back 5 s", "inputs": ["Left", "Pad1 leftshoulder"] },
	"forward": { "label": "Replay: on 5 s", "inputs": ["Right", "Pad1 rightshoulder"] },
	"takeOver": { "label": "Replay: take over", "inputs": ["T", "Pad1 y"] }
};

/**
 * @param {RunningGame | null} game - It may give these actions other keys, where it needs theirs for itself.
 * @returns {ActionTable}
 */
function shellActionsIn(game)
{
	const moved = game?.description?.shell?.inputs;
	return Object.fromEntries(Object.entries(SHELL_ACTIONS).map(([action, { label, inputs }]) =>
		[action, { label, "inputs": Array.isArray(moved?.[action]) ? moved[action] : inputs }]));
}

/** The player's settings. */
const Options = {
	"values": { "sound": 0.7, "music": 0.5, "fullScreen": false },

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
	/** @type {[string, ActionTable][]} */
	const tables = [[`bindings ${game?.name}`, game?.description.actions ?? {}], ["bindings", shellActionsIn(game)]];
	const rows = tables.flatMap(([key, table]) =>
	{
		const chosen = Storage.Get(key);
		return Object.entries(table).map(([action, { label, inputs }]) => ({ key, action, label, "inputs": chosen?.[action] ?? inputs }));
	});
	const show = (/** @type {typeof rows[0]} */ { label, inputs }) =>
		Widgets.Row({ "grow": 0 }, Widgets.Text(label), Widgets.Text(inputs.join(",  "), { "size": 16, "colour": Theme.accent }));
	return Menu.Frame("Controls",
		Controls.List("actions", rows, { show, "onChoose": row => { Options.rebinding = row; }, "rows": 11, "width": 620 }),
		!game && Widgets.Text("A game's own controls are listed here while it runs.", { "size": 16, "colour": Theme.dim }),
		Controls.Button("Restore the defaults", () => tables.forEach(([key]) => Storage.Set(key, null))),
		Menu.BackButton());
}

/** @type {Screen} */
function optionsScreen()
{
	const { sound, music, fullScreen } = Options.values;
	/** @type {(label: string, key: string, share: number) => Widget} */
	const slider = (label, key, share) => Widgets.Row({ "grow": 0 }, Widgets.Text(label), Widgets.Space(0, 34),
		Controls.Bar(share, { "width": 240, "onChange": value => Options.Change({ [key]: Math.round(value * 20) / 20 }) }));
	return Menu.Frame("Options",
		slider("Sound", "sound", sound),
		slider("Music", "music", music),
		Controls.Button(`Full screen: ${fullScreen ? "on" : "off"}`, () => Options.Change({ "fullScreen": !fullScreen })),
		Controls.Button("Controls", () => Menu.Open(controlsScreen)),
		Menu.BackButton());
}
