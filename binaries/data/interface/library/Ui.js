/* exported Ui, Theme */

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {{ width: number, height: number, draw: (box: Box) => void }} Widget
 */

const Theme = {
	"panel": "#141a33f2",
	"edge": "#39446f",
	"control": "#232c52",
	"focus": "#3a4a8c",
	"selection": "#5ee6d066",
	"accent": "#5ee6d0",
	"text": "#e9edff",
	"dim": "#9ba6d2",
	"warning": "#ffd75e",
	"error": "#ff7b8a"
};

/** Shows widgets, which are made anew in each frame, and keeps what must last from one frame to the next. */
const Ui = {
	/** The index of the focused control, in the order drawn; -1 for none. */
	"focus": -1,
	"controls": 0,
	"keyboard": false,
	"isTyping": false,
	"wasTyping": false,

	/** Whether widgets run from right to left. Set it to `Locale.IsRightToLeft()` to follow the player's language. */
	"isMirrored": false,

	/** @type {string[]} The menu keys that would move the caret of the focused field, and so do nothing else. */
	"caretKeys": [],
	"mouseMoved": false,
	"lastMouse": { "x": NaN, "y": NaN },

	/** @type {string | undefined} */
	"tooltip": undefined,

	/** @type {Set<string>} The menu keys that a control has used in this frame. */
	"used": new Set(),

	/** @type {Map<string, any>} */
	"memory": new Map(),

	/** @type {Record<string, RegExp>} */
	"keys": {
		"up": /^(Up|Pad\d+ (dpup|-lefty))$/,
		"down": /^(Down|Tab|Pad\d+ (dpdown|\+lefty))$/,
		"left": /^(Left|Pad\d+ (dpleft|-leftx))$/,
		"right": /^(Right|Pad\d+ (dpright|\+leftx))$/,
		"accept": /^(Return|Keypad Enter|Pad\d+ a)$/,
		"back": /^(Escape|Pad\d+ b)$/,
		"click": /^Mouse Left$/
	},

	Begin()
	{
		const { mouse } = Gui.frame;
		this.mouseMoved = mouse.x !== this.lastMouse.x || mouse.y !== this.lastMouse.y;
		this.lastMouse = mouse;
		this.controls = 0;
		this.keyboard = this.wasTyping = false;
		this.tooltip = undefined;
		this.used = new Set(this.caretKeys.splice(0));
	},

	End()
	{
		this.isTyping = this.wasTyping;
		if (this.keyboard && this.controls > 0)
			this.focus = (Math.max(this.focus, 0) + this.controls + Number(this.Take("down")) - Number(this.Take("up"))) % this.controls;
		if (!this.tooltip)
			return;
		const tip = Widgets.Panel({ "padding": 8 }, Widgets.Text(this.tooltip, { "size": 16, "wrap": 320 }));
		const { mouse, width, height } = Gui.frame;
		const box = { ...tip, "x": Math.min(mouse.x + 14, width - tip.width), "y": Math.min(mouse.y + 20, height - tip.height) };
		Draw.WithLayer(Infinity, () => tip.draw(box));
	},

	/**
	 * @param {Widget} widget
	 * @param {{ x?: number, y?: number, margin?: number, keyboard?: boolean }} [place] - x and y run from 0 to 1 across the
	 *   window, and are 0.5 by default. With `keyboard`, arrows and controllers move between its controls.
	 */
	Show(widget, { x = 0.5, y = 0.5, margin = 0, keyboard = false } = {})
	{
		this.keyboard ||= keyboard;
		const { width, height } = widget;
		widget.draw({
			"x": margin + x * (Gui.frame.width - width - 2 * margin), "y": margin + y * (Gui.frame.height - height - 2 * margin), width, height
		});
	},

	/** For a new screen: its first control has the focus, and lists start at their top. */
	Reset()
	{
		this.focus = 0;
		this.memory.clear();
		// The key that opened it must not also act on it, or be typed into it.
		this.used = new Set([...Object.keys(this.keys), "text"]);
	},

	/**
	 * @param {string} key - One of `keys`.
	 * @returns {boolean} Whether it was pressed in this frame. Only the first to ask gets it.
	 */
	Take(key)
	{
		const repeats = key !== "accept" && key !== "back";
		if (this.used.has(key) || !Gui.frame.inputs.some(({ name, down, repeat }) => down && (repeats || !repeat) && this.keys[key].test(name)))
			return false;
		this.used.add(key);
		return true;
	},

	/**
	 * @param {Box} box
	 * @returns {boolean}
	 */
	IsHovered({ x, y, width, height })
	{
		const { mouse } = Gui.frame;
		return mouse.x >= x && mouse.x < x + width && mouse.y >= y && mouse.y < y + height;
	},

	/**
	 * Registers a control for this frame. Outside a keyboard menu, only the mouse gives it the focus.
	 * @param {Box} box
	 * @returns {{ focused: boolean, hovered: boolean, clicked: boolean }}
	 */
	AddControl(box)
	{
		const index = this.controls++;
		const hovered = this.IsHovered(box);
		const clicked = hovered && this.Take("click");
		if (clicked || hovered && this.mouseMoved && this.keyboard && !this.isTyping)
			this.focus = index;
		return { "focused": this.focus === index, hovered, clicked };
	},

	/**
	 * @template T
	 * @param {string} id
	 * @param {T} initial
	 * @returns {T}
	 */
	Remember(id, initial)
	{
		return this.memory.get(id) ?? this.memory.set(id, initial).get(id);
	}
};
