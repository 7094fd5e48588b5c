/** Picks up a relic, and then takes it to the nearest monastery unless something else is queued. */
class OrderTakeRelic extends Order
{
	static Type = "take-relic";

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_RelicCarrier)?.relic === INVALID_ENTITY && Query(target, IID_Relic) !== null && IsPresent(target);
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		const { entity } = unit;
		if (!OrderTakeRelic.Allows(entity, this.target))
			return true;
		const way = unit.Approach(this.target, Tuning.work.reach);
		if (way !== Way.THERE)
			return way === Way.BARRED;
		Query(entity, IID_RelicCarrier).Take(this.target);
		/** @type {number[]} */
		const buildings = System(IID_Census).Of(OwnerOf(entity)).buildings;
		const monastery = Nearest(PlaceOf(entity), buildings.filter(building => OrderStoreRelic.Allows(entity, building)));
		if (monastery && unit.orders.length === 1)
			unit.orders.push(new OrderStoreRelic(monastery));
		return true;
	}
}
Engine.RegisterGlobal("OrderTakeRelic", OrderTakeRelic);
