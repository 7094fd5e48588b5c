/* exported Menu */

/** @typedef {(frame: ShellFrame) => Widget} Screen */

/** The stack of open screens. With no game, the title screen lies under them. */
const Menu = {
	/** @type {Screen[]} */
	"stack": [],

	/** Whether the game was paused only because a menu opened. */
	"pausedGame": false,

	/** @param {Screen} screen */
	Open(screen)
	{
		this.stack.push(screen);
		Ui.Reset();
	},

	Back()
	{
		this.stack.pop();
		Ui.Reset();
	},

	/**
	 * Asks for another game, or none, and closes the menus.
	 * @param {string} type
	 * @param {object} [details]
	 */
	Leave(type, details)
	{
		this.stack = [];
		Ui.Reset();
		Shell.Request(type, details);
	},

	/**
	 * @param {string} title
	 * @param {Child[]} children
	 * @returns {Widget}
	 */
	Frame(title, ...children)
	{
		return Widgets.Panel({ "edge": Theme.accent },
			Widgets.Column({ "width": 380 }, Widgets.Text(title, { "size": 32, "font": "bold" }), Widgets.Space(0, 2), ...children));
	},

	/**
	 * @param {string} label
	 * @param {boolean} isOn
	 * @returns {string} The text of a button that switches something.
	 */
	ShowSwitch(label, isOn)
	{
		return isOn ? gettext("{label}: on", { label }) : gettext("{label}: off", { label });
	},

	/** @returns {Widget} */
	BackButton()
	{
		return Controls.Button(gettext("Back"), () => this.Back());
	}
};
