/** How many supplies in a row a gatherer may fail to reach before it gives up. */
const MOST_SHUNNED = 6;

/** Beats between two sounds of work. */
const WORK_SOUND_BEATS = 20;

/** Gathers, carries each load home, and moves on to the next supply of the kind when one is used up. */
class OrderGather extends Order
{
	static Type = "gather";

	working = false;

	/** @type {number[] | null} Supplies that it could not reach. */
	shunned = null;

	/** @param {number} target */
	constructor(target)
	{
		super(target);
		const { Job, Resource } = RulesOf(target).ResourceSupply;
		const { x, z } = PlaceOf(target);
		/** @type {string} */
		this.job = Job;
		/** @type {string} */
		this.resource = Resource;
		this.x = x;
		this.z = z;
	}

	/** @type {(entity: number, target: number) => boolean} A farm that is taken will do, since the order then finds another. */
	static Allows(entity, target)
	{
		const gatherer = Query(entity, IID_Gatherer);
		return gatherer !== null && IsFinished(target) &&
			(gatherer.CanGather(target) || IsPresent(target) && IsA(target, "Farm") && OwnerOf(target) === OwnerOf(entity) &&
				gatherer.rules.Rates.farm > 0);
	}

	Suspend()
	{
		this.working = false;
	}

	/** @type {(unit: UnitAI, seconds: number, count: number) => boolean} */
	Step(unit, seconds, count)
	{
		const gatherer = Query(unit.entity, IID_Gatherer);
		const supply = Query(this.target, IID_ResourceSupply);
		if (this.working && supply && IsPresent(this.target) && !gatherer.IsFullOf(this.resource) && IsFinished(this.target))
		{
			if (count % WORK_SOUND_BEATS === 0 && supply.rules.Sound)
				PlaySound(supply.rules.Sound, unit.entity);
			gatherer.Work(supply, seconds);
			return false;
		}
		this.working = false;
		if (gatherer.IsFullOf(this.resource))
			return !this.GoHome(unit, gatherer);
		if (!gatherer.CanGather(this.target) && !this.MoveOn(unit, gatherer))
		{
			if (unit.orders.length === 1 && gatherer.amount > 0)
				this.GoHome(unit, gatherer);
			return true;
		}
		this.Reach(unit);
		return false;
	}

	/** @type {(unit: UnitAI, gatherer: Gatherer) => boolean} */
	GoHome(unit, gatherer)
	{
		const site = gatherer.FindDropSite();
		if (site)
			unit.Interrupt(new OrderReturn(site));
		return site !== INVALID_ENTITY;
	}

	/** @type {(unit: UnitAI, gatherer: Gatherer) => boolean} What is queued comes before another supply. */
	MoveOn(unit, gatherer)
	{
		unit.Halt();
		/** @type {number[]} */
		const shunned = this.shunned ?? [];
		this.target = unit.orders.length > 1 || shunned.length >= MOST_SHUNNED ? INVALID_ENTITY : gatherer.FindSupply(this, [this.job], shunned);
		return this.target !== INVALID_ENTITY;
	}

	/** @type {(unit: UnitAI) => void} */
	Reach(unit)
	{
		const { target } = this;
		const rules = RulesOf(target);
		const place = PlaceOf(target);
		Query(target, IID_ResourceSupply).Claim(unit.entity);
		if (!IsFinished(target))
			return unit.Interrupt(new OrderRepair(target));
		if (rules.Animal)
		{
			// If the hunt ends with the beast alive, it has got away.
			const escaped = this.shunned?.includes(target);
			this.Shun();
			if (!escaped)
			{
				this.target = target;
				unit.Interrupt(new OrderAttack(target));
			}
			return;
		}
		const way = rules.Construction ? unit.ApproachPlace(place, 2) : unit.Approach(target, rules.ResourceSupply.Reach ?? Tuning.work.reach);
		if (way === Way.BARRED && !InReach(unit.entity, target, Tuning.work.reach + 1.5))
			this.Shun();
		else if (way !== Way.GOING)
		{
			Object.assign(this, place, { "working": true, "shunned": null });
			unit.Face(place);
			unit.Animate(rules.ResourceSupply.Animation);
		}
	}

	Shun()
	{
		(this.shunned ??= []).push(this.target);
		this.target = INVALID_ENTITY;
	}
}
Engine.RegisterGlobal("OrderGather", OrderGather);
