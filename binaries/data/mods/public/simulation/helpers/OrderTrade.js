/** Goes between a market or dock and its owner's nearest other one, and brings gold home from each trip. */
class OrderTrade extends Order
{
	static Type = "trade";

	home = INVALID_ENTITY;

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		const trader = Query(entity, IID_Trader);
		return trader !== null && trader.CanTradeAt(target) && trader.FindHome(target) !== INVALID_ENTITY;
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		const trader = Query(unit.entity, IID_Trader);
		if (!trader.CanTradeAt(this.home))
			this.home = trader.FindHome(this.target);
		if (!this.home || trader.gold === 0 && !trader.CanTradeAt(this.target))
			return true;
		const stop = trader.gold > 0 ? this.home : this.target;
		const way = unit.Approach(stop, 2);
		if (way === Way.GOING || way === Way.BARRED && !InReach(unit.entity, stop, 2 * TILE))
			return way === Way.BARRED;
		if (trader.gold > 0)
			trader.Unload();
		else
			trader.Load(this.home, this.target);
		return false;
	}
}
Engine.RegisterGlobal("OrderTrade", OrderTrade);
