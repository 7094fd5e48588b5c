/* exported Gui */

/** Runs an interface's handlers, once a frame. */
const Gui = {
	"frame": /** @type {Frame} */ ({}),

	/** While this is set in the engine's menus, the game gets no input. */
	"capturesInput": false,

	/** @type {((frame: Frame) => void)[]} */
	"frameHandlers": [],

	/** @type {{ type: string, handler: (data: any) => void }[]} */
	"eventHandlers": [],

	/** @param {(frame: Frame) => void} handler - It draws over those added before it. */
	OnFrame(handler)
	{
		this.frameHandlers.push(handler);
	},

	/**
	 * @param {string} type - As given to Engine.EmitEvent.
	 * @param {(data: any) => void} handler
	 */
	OnEvent(type, handler)
	{
		this.eventHandlers.push({ type, handler });
	},

	/**
	 * The engine calls this. A handler that throws does not keep the others from running.
	 * @param {Frame} frame
	 * @param {WorldEvent[]} events
	 * @returns {boolean}
	 */
	RunFrame(frame, events)
	{
		this.frame = frame;
		if (typeof Game !== "undefined")
			Actions.Bind(Game.description.actions ?? {}, Game.GetBindings());
		const calls = [
			() => Ui.Begin(),
			...events.flatMap(({ type, data }) => this.eventHandlers.filter(each => each.type === type).map(each => () => each.handler(data))),
			...this.frameHandlers.map(handler => () => handler(frame)),
			() => Ui.End()
		];
		/** @type {unknown[]} */
		const errors = [];
		for (const call of calls)
			try
			{
				call();
			}
			catch (thrown)
			{
				errors.push(thrown);
				Draw.Unclip();
			}
		if (errors.length > 0)
			throw errors[0];
		return this.capturesInput;
	}
};
