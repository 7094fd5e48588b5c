/** Beats between two sounds of the hammer. */
const HAMMER_BEATS = 12;

/** Builds a foundation, or mends a building, engine or ship. A builder with nothing queued then looks for work nearby. */
class OrderRepair extends Order
{
	static Type = "repair";

	/** Whether it has worked on the target as a foundation. */
	built = false;
	working = false;

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_Builder) !== null && IsPresent(target) && IsFriend(entity, target) && IsA(target, "Repairable") &&
			(!IsFinished(target) || Query(target, IID_Health).IsHurt());
	}

	Suspend()
	{
		this.working = false;
	}

	/** @type {(unit: UnitAI, seconds: number, count: number) => boolean} */
	Step(unit, seconds, count)
	{
		const { entity } = unit;
		const { target } = this;
		if (!OrderRepair.Allows(entity, target) || this.built && IsFinished(target))
		{
			if (this.built && IsPresent(target) && unit.orders.length === 1)
				this.FindMoreWork(unit);
			return true;
		}
		this.built ||= !IsFinished(target);
		if (!this.working || !InReach(entity, target, TILE))
		{
			const way = unit.Approach(target, Tuning.work.reach);
			this.working = way === Way.THERE || way === Way.BARRED && InReach(entity, target, TILE);
			if (!this.working)
				return way === Way.BARRED;
			unit.Face(PlaceOf(target));
			unit.Animate("build");
		}
		if (count % HAMMER_BEATS === 0)
			PlaySound("hammer", entity);
		return seconds > 0 && !Query(entity, IID_Builder).Work(target, seconds);
	}

	/** @type {(unit: UnitAI) => void} */
	FindMoreWork(unit)
	{
		const { entity } = unit;
		const gatherer = Query(entity, IID_Gatherer);
		const place = PlaceOf(this.target);
		if (gatherer?.CanUnloadAt(this.target))
			gatherer.Unload();
		const jobs = RulesOf(this.target).DropSite?.Jobs;
		const supply = gatherer?.CanGather(this.target) ? this.target : jobs && gatherer?.FindSupply(place, jobs, []);
		const site = !supply && FindAround(place, 5 * TILE, [OwnerOf(entity)], IID_Construction).find(other => !IsFinished(other));
		if (supply)
		{
			unit.orders.push(new OrderGather(supply));
			Query(supply, IID_ResourceSupply).Claim(entity);
		}
		else if (site)
			unit.orders.push(new OrderRepair(site));
	}
}
Engine.RegisterGlobal("OrderRepair", OrderRepair);
