/* exported Orders */

/** Sends the selection its orders, and shows that they went. */
const Orders = {
	/** @type {(type: string, details?: object) => void} */
	Give(type, details)
	{
		if (Selection.IsOwn())
			Match.Send(type, { "entities": Selection.Ids(), ...details });
	},

	/** @type {(type: string, place: Place, target?: number) => void} With Shift, it waits for those before it. */
	GiveAt(type, { x, z }, target)
	{
		if (!Selection.IsOwn())
			return;
		this.Give(type, { x, z, target, "queued": Keys.Holds("Shift") });
		Sounds.Play("order", 0.6);
		if (target)
			Markers.target = { "id": target, "until": Gui.frame.time + 0.9 };
		else
			Markers.Pulse({ x, z }, type.startsWith("attack") ? "#ff5040" : "#90ff70");
	},

	/** It asks first, unless all that would be lost is one unit or one foundation. */
	Delete()
	{
		if (!Selection.IsOwn())
			return;
		const entities = Selection.Ids();
		const [{ name, template, progress }] = Selection.details;
		const destroy = () => Match.Send("delete", { entities });
		if (entities.length === 1 && (!Kind.Of(template).isBuilding || progress !== undefined))
			destroy();
		else
			Dialog.Confirm(entities.length > 1 ? `Destroy these ${entities.length}?` : `Destroy this ${name}?`, "Destroy", destroy);
	}
};
