/* exported Aim */

/**
 * @typedef {object} Aiming
 * @property {string} icon
 * @property {string} hint
 * @property {(place: Place, target?: Thing) => boolean} press - Whether that has done it.
 * @property {(place: Place) => boolean} [release]
 * @property {(place: Place) => void} [preview]
 */

/** An order that waits for a click on the map. With Shift it can be given again. */
const Aim = {
	"current": /** @type {Aiming | undefined} */ (undefined),

	Cancel()
	{
		this.current = undefined;
	},

	/** @param {boolean | undefined} isDone */
	Finish(isDone)
	{
		if (!isDone || Keys.Holds("Shift"))
			return;
		this.Cancel();
		CommandPanel.Turn("");
	},

	/** @type {(type: string, icon: string, hint: string) => void} */
	AtGround(type, icon, hint)
	{
		this.current = { icon, hint, press(place, target)
		{
			Orders.GiveAt(type, place, type === "rally" ? target?.id : undefined);
			return true;
		} };
	},

	/** @type {(type: string, icon: string, hint: string) => void} */
	AtThing(type, icon, hint)
	{
		this.current = { icon, hint, press(place, target)
		{
			if (target)
				Orders.GiveAt(type, place, target.id);
			return !!target;
		} };
	},

	Flare()
	{
		this.current = { "icon": "flame", "hint": "Click the map or the minimap to signal your allies", press({ x, z })
		{
			Match.Send("flare", { x, z });
			return true;
		} };
	}
};
