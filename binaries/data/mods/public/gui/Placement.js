/* exported Placement */

/** @typedef {Place & { angle?: number, look?: string, reason: string }} Plot */

/** Choosing where a building or a wall will stand. */
const Placement = {
	/** @type {(template: string, plots: Plot[]) => void} */
	Preview(template, plots)
	{
		for (const { x, z, angle = 0, look = "", reason } of [...plots].sort((a, b) => a.x + a.z - b.x - b.z))
		{
			const ghost = new Thing(0, Kind.Of(template), Match.seat, x, z, angle, look);
			ghost.light = 1;
			Markers.Outline(ghost, reason ? "#ff4030" : "#80ff70");
			ghost.Put(reason ? 0xA05060FF : 0xC0FFFFFF);
			Batch.Flush();
		}
	},

	/** @param {Offer} offer */
	Begin(offer)
	{
		Aim.current = offer.wall ? this.Wall(offer) : this.Building(offer);
	},

	/** @type {(offer: Offer) => Aiming} */
	Building({ "id": template, name })
	{
		const { width, depth } = Kind.Of(template);
		const hint = `Place the ${name}${width === depth ? "" : `; ${Keys.NameOf("turn")} turns it`}`;
		let turned = false;
		/** @type {(place: Place) => Plot} */
		const plotAt = ({ x, z }) => World.Ask("GetPlacement", Match.seat, template, x, z, turned);
		return {
			"icon": "hammer",
			hint,
			preview(place)
			{
				turned = turned !== (width !== depth && Actions.WasPressed("turn"));
				const plot = plotAt(place);
				this.hint = plot.reason ? capitalise(plot.reason) : hint;
				Placement.Preview(template, [plot]);
			},
			press(place)
			{
				const { x, z, reason } = plotAt(place);
				if (reason)
					Alerts.Refuse(reason);
				else
					Orders.Give("build", { template, x, z, turned, "queued": Keys.Holds("Shift") });
				return !reason;
			}
		};
	},

	/** @type {(offer: Offer) => Aiming} */
	Wall({ "id": template, name })
	{
		/** @type {Place | undefined} */
		let start;
		return {
			"icon": "hammer",
			"hint": "",
			preview(end)
			{
				const { x, z } = start ?? end;
				const { pieces, cost } = World.Ask("GetWallPlacement", Match.seat, template, x, z, end.x, end.z);
				this.hint = start ? RESOURCES.filter(each => cost[each]).map(each => `${cost[each]} ${each}`).join(", ") : `Drag out the ${name}`;
				Placement.Preview(template, pieces);
			},
			press(place)
			{
				start = place;
				return false;
			},
			release(end)
			{
				if (!start)
					return false;
				Orders.Give("wall", { template, "x0": start.x, "z0": start.z, "x1": end.x, "z1": end.z, "queued": Keys.Holds("Shift") });
				start = undefined;
				return true;
			}
		};
	}
};
