/** Carries a relic into one of its owner's monasteries. */
class OrderStoreRelic extends Order
{
	static Type = "store-relic";

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_RelicCarrier)?.relic > 0 && Query(target, IID_Reliquary) !== null && OwnerOf(target) === OwnerOf(entity) &&
			IsFinished(target);
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		if (!OrderStoreRelic.Allows(unit.entity, this.target))
			return true;
		const way = unit.Approach(this.target, Tuning.work.reach);
		if (way === Way.THERE)
			Query(unit.entity, IID_RelicCarrier).Store(this.target);
		return way !== Way.GOING;
	}
}
Engine.RegisterGlobal("OrderStoreRelic", OrderStoreRelic);
