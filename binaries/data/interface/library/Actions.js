/* exported Actions */

/** Named actions over keys, mouse buttons and controllers. The player can rebind them in the options. */
const Actions = {
	/** @type {Bindings} */
	"bindings": {},

	/** @type {(Registration & { action: string, handler: () => void })[]} */
	"handlers": [],

	/** Kept here because a mod may have a global of its own with that name. */
	"keyboard": typeof Keyboard === "undefined" ? undefined : Keyboard,

	/**
	 * @param {ActionTable} table
	 * @param {Bindings | null} chosen - The player's changes.
	 */
	Bind(table, chosen)
	{
		this.bindings = Object.fromEntries(Object.entries(table).map(([name, { inputs }]) => [name, chosen?.[name] ?? inputs]));
	},

	/**
	 * @param {string} action - The calling add-on's own, that of an add-on which it depends on, or the game's.
	 * @returns {string} Its key in `bindings`.
	 */
	Resolve(action)
	{
		const { host } = GuiAddOns;
		const ofGame = typeof Game === "undefined" ? {} : Game.description.actions ?? {};
		const isBound = Object.hasOwn(this.bindings, action) || Object.hasOwn(ofGame, action);
		const declarer = GuiAddOns.FindDeclarer("actions", action, isBound);
		if (declarer >= 0)
			return `${host.addOns[declarer].name}/${action}`;
		if (isBound || host.addOns.some(({ name, actions }) => Object.keys(actions).some(each => `${name}/${each}` === action)))
			return action;
		const file = host.ListCallers().some(caller => caller >= 0) ? "gui/addon.json" : "gui/game.json";
		const hint = host.Suggest(String(action), [...GuiAddOns.ListVisible("actions"), ...Object.keys(ofGame)]);
		throw new Error(`there is no action "${action}"${hint || `; add it to the actions in ${file}`}`);
	},

	/**
	 * @param {string} action
	 * @returns {string[]} Its inputs, as the player has bound them. There are none before the first frame.
	 */
	BindingOf(action)
	{
		return this.bindings[this.Resolve(action)] ?? [];
	},

	/**
	 * @param {string} action
	 * @returns {string} Its first input, as the player's keyboard and language name it. Empty if it has none.
	 */
	LabelOf(action)
	{
		const [input = ""] = this.BindingOf(action);
		return this.keyboard?.GetLabel(input) ?? input;
	},

	/**
	 * @param {string} action
	 * @param {() => void} handler - It runs before the frame's handlers, each time that the action is pressed.
	 */
	OnPress(action, handler)
	{
		GuiAddOns.Register(this.handlers, { "action": this.Resolve(action), handler });
	},

	/**
	 * @param {string} action
	 * @returns {string[]} None while the player types into a field.
	 */
	InputsOf(action)
	{
		const inputs = this.BindingOf(action);
		return Ui.isTyping ? [] : inputs;
	},

	/**
	 * @param {string} action
	 * @returns {boolean} Whether it began in this frame.
	 */
	WasPressed(action)
	{
		const inputs = this.InputsOf(action);
		return Gui.frame.inputs.some(({ name, down, repeat }) => down && !repeat && inputs.includes(name));
	},

	/**
	 * @param {string} action
	 * @returns {boolean} Also true for a tap that began and ended in this frame.
	 */
	IsHeld(action)
	{
		return this.WasPressed(action) || this.InputsOf(action).some(name => Gui.frame.held.includes(name));
	},

	/**
	 * @param {string} action
	 * @returns {number} How far it is pushed, from 0 to 1. A key or a button gives one or the other.
	 */
	GetStrength(action)
	{
		const { axes, held, inputs } = Gui.frame;
		return Math.max(0, ...this.InputsOf(action).map(input =>
		{
			const [, pad, sign, axis] = input.match(/^(Pad\d+ )([-+])(.+)$/) ?? [];
			return pad ? (axes[pad + axis] ?? 0) * (sign === "-" ? -1 : 1) :
				Number(held.includes(input) || inputs.some(({ name, down }) => down && name === input));
		}));
	},

	/**
	 * @param {string} negative
	 * @param {string} positive
	 * @returns {number} From -1 to 1, between two actions.
	 */
	GetAxis(negative, positive)
	{
		return this.GetStrength(positive) - this.GetStrength(negative);
	},

	/**
	 * @param {string} left
	 * @param {string} right
	 * @param {string} up
	 * @param {string} down
	 * @returns {{ x: number, y: number }} No longer than 1, so that two keys are no faster than one.
	 */
	GetVector(left, right, up, down)
	{
		const [x, y] = [this.GetAxis(left, right), this.GetAxis(up, down)];
		const length = Math.max(Math.hypot(x, y), 1);
		return { "x": x / length, "y": y / length };
	}
};
