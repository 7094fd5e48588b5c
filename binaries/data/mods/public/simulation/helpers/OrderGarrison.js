/** How long a unit waits on the shore for its ship. */
const BOARDING_MS = 40000;

/** Enters a building or boards a ship. A ship with nothing to do comes to meet it. */
class OrderGarrison extends Order
{
	static Type = "garrison";

	/** When it stops waiting, once it has got as near as it can. */
	patience = 0;

	/**
	 * @param {number} target
	 * @param {boolean} [alarmed] - Whether the town bell gave the order.
	 */
	constructor(target, alarmed = false)
	{
		super(target);
		this.alarmed = alarmed;
	}

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return IsPresent(target) && (Query(target, IID_GarrisonHolder)?.Accepts(entity) ?? false);
	}

	/** @type {(unit: UnitAI, seconds: number, count: number) => boolean} */
	Step(unit, _, count)
	{
		const { entity } = unit;
		if (!OrderGarrison.Allows(entity, this.target))
			return true;
		const holder = Query(this.target, IID_GarrisonHolder);
		if (InReach(entity, this.target, holder.rules.Reach + 1))
		{
			unit.Finish(this);
			unit.sheltering = this.alarmed;
			holder.Admit(entity);
			return false;
		}
		const ship = Query(this.target, IID_UnitAI);
		if (this.patience && !unit.goal && count % 16 !== 0)
			return Now() > this.patience;
		if (ship?.orders.length === 0 && OwnerOf(this.target) === OwnerOf(entity) && this.patience)
			ship.Give(new OrderWalk(PlaceOf(entity)), false);
		if (unit.Approach(this.target, holder.rules.Reach) !== Way.BARRED)
			return false;
		this.patience ||= Now() + BOARDING_MS;
		return !ship;
	}
}
Engine.RegisterGlobal("OrderGarrison", OrderGarrison);
