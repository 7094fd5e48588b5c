/* exported Gui */

/**
 * @typedef {object} Registration - Who added a handler, a panel or a button.
 * @property {number} owner - The index of the add-on, or -1 for the game.
 * @property {string} script - The file that was loading. After loading, it sorts behind every file.
 * @property {string} origin - The place in the source, for errors that have no other.
 */

/** Runs an interface's handlers, once a frame. */
const Gui = {
	"frame": /** @type {Frame} */ ({}),

	/** While this is set in the engine's menus, the game gets no input. */
	"capturesInput": false,

	/** @type {(Registration & { handler: (frame: Frame) => void })[]} */
	"frameHandlers": [],

	/** @type {(Registration & { type: string, handler: (data: any) => void })[]} */
	"eventHandlers": [],

	/** @param {(frame: Frame) => void} handler - It draws over those added before it, and those of files with earlier names. */
	OnFrame(handler)
	{
		GuiAddOns.Register(this.frameHandlers, { handler });
	},

	/**
	 * @param {string} type - As given to Engine.EmitEvent.
	 * @param {(data: any) => void} handler
	 */
	OnEvent(type, handler)
	{
		GuiAddOns.Register(this.eventHandlers, { type, handler });
	},

	/**
	 * Puts a panel into one of the places that the game offers.
	 * @param {string} place
	 * @param {(frame: Frame) => Child} build - Gives the panel's contents in each frame, or nothing to hide it.
	 */
	AddPanel(place, build)
	{
		if (typeof build !== "function")
			throw new TypeError("Gui.AddPanel needs a function that returns a widget, as in Gui.AddPanel(place, () => Widgets.Text(text))");
		GuiPlaces.Add(place, (style, frame) =>
		{
			const content = build(frame);
			return content && style.panel(GuiPlaces.RequireWidget(content));
		});
	},

	/**
	 * Puts a button into one of the places that the game offers. The game gives it its look.
	 * @param {string} place
	 * @param {PlaceButton} button
	 */
	AddButton(place, button)
	{
		if (typeof button?.label !== "string" || typeof button.onPress !== "function")
			throw new TypeError('Gui.AddButton needs a label and a function, as in Gui.AddButton(place, { "label": "Go", onPress })');
		const action = button.action === undefined ? undefined : Actions.Resolve(button.action);
		GuiPlaces.Add(place, style => style.button({ ...button, action }));
		if (action !== undefined)
			Actions.OnPress(action, button.onPress);
	},

	/**
	 * Lays out and draws what has been put into a place. A game calls it in each frame, for each of its places.
	 * @param {string} place
	 * @param {Box} area - The room that the place may take.
	 * @param {Partial<PlaceStyle>} [style]
	 * @returns {Box[]} What it has covered.
	 */
	ShowPlace(place, area, style)
	{
		return GuiPlaces.Show(place, area, style);
	},

	/**
	 * @param {string} name - One of the options in the add-on's gui/addon.json.
	 * @returns {any} What the player has chosen, or else the default.
	 */
	GetOption(name)
	{
		return GuiAddOns.GetOption(name);
	},

	/**
	 * Changes an option, as the player can in the options screen.
	 * @param {string} name
	 * @param {unknown} value
	 */
	SetOption(name, value)
	{
		GuiAddOns.SetOption(name, value);
	},

	/**
	 * The engine calls this, and then runs each step by itself, so that one which fails does not keep the others from running.
	 * @param {Frame} given
	 * @param {WorldEvent[]} events
	 * @returns {{ owner: number, origin: string, run: () => void }[]}
	 */
	PlanFrame(given, events)
	{
		const frame = this.frame = GuiPlaces.Begin(given);
		if (typeof Game !== "undefined")
			Actions.Bind(Game.description.actions ?? {}, Game.GetBindings());
		GuiAddOns.BindActions();
		Ui.Begin();
		/** @type {(registration: { owner: number, origin: string }, run: () => void) => { owner: number, origin: string, run: () => void }} */
		const step = ({ owner, origin }, run) => ({ owner, origin, run });
		return [
			...events.flatMap(({ type, data }) =>
				this.eventHandlers.filter(each => each.type === type).map(each => step(each, () => each.handler(data)))),
			...Actions.handlers.filter(each => Actions.WasPressed(each.action)).map(each => step(each, () => each.handler())),
			...this.frameHandlers.map(each => step(each, () => each.handler(frame))),
			step({ "owner": -1, "origin": "" }, () => Ui.End())
		];
	}
};
