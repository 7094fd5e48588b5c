/** Sails as near to a place as it can, and puts its passengers ashore. */
class OrderUnload extends OrderWalk
{
	static Type = "unload-at";

	/** @type {(entity: number) => boolean} */
	static Suits(entity)
	{
		return Query(entity, IID_GarrisonHolder) !== null;
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		if (unit.ApproachPlace(this, 2) === Way.GOING)
			return false;
		const holder = Query(unit.entity, IID_GarrisonHolder);
		// Each walks off at once, to make room on the beach for the next.
		for (const passenger of [...holder.units])
			if (holder.Release(passenger) && Query(passenger, IID_UnitAI).orders.length === 0)
				Query(passenger, IID_UnitAI).Give(new OrderWalk(RandomPlaceNear(this, 2)), false);
		if (holder.units.length > 0)
			Engine.EmitEvent("refused", { "player": OwnerOf(unit.entity), "reason": "There is no room to land there" });
		return true;
	}
}
Engine.RegisterGlobal("OrderUnload", OrderUnload);
