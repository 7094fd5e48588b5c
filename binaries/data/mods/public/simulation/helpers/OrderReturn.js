/** Carries a load to a drop site. */
class OrderReturn extends Order
{
	static Type = "return";

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_Gatherer)?.CanUnloadAt(target) ?? false;
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		const gatherer = Query(unit.entity, IID_Gatherer);
		if (!gatherer.CanUnloadAt(this.target))
			return true;
		const way = unit.Approach(this.target, Tuning.work.reach);
		if (way === Way.GOING)
			return false;
		// A load can be handed over a crowd. With the way truly barred, the gathering behind this order would only try again for ever.
		if (way === Way.THERE || InReach(unit.entity, this.target, TILE))
			gatherer.Unload();
		else if (unit.orders[1] instanceof OrderGather)
			unit.Finish(unit.orders[1]);
		return true;
	}
}
Engine.RegisterGlobal("OrderReturn", OrderReturn);
