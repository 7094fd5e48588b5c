/* exported Actions */

/** Named actions over keys, mouse buttons and controllers. The player can rebind them in the options. */
const Actions = {
	/** @type {Bindings} */
	"bindings": {},

	/**
	 * @param {ActionTable} table
	 * @param {Bindings | null} chosen - The player's changes.
	 */
	Bind(table, chosen)
	{
		this.bindings = Object.fromEntries(Object.entries(table).map(([name, { inputs }]) => [name, chosen?.[name] ?? inputs]));
	},

	/**
	 * @param {string} action
	 * @returns {string[]} None while the player types into a field.
	 */
	InputsOf(action)
	{
		if (!this.bindings[action])
			throw new Error(`there is no action "${action}"; add it to the actions in gui/game.json`);
		return Ui.isTyping ? [] : this.bindings[action];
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
	}
};
