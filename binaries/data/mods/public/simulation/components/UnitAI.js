/** Metres beyond a range that still count as within it, since motion stops at the very edge. */
const REACH_SLACK = 0.3;

/** Beats between two looks around. */
const LOOK_BEATS = 5;

/** How many orders may end at once in one step. The rest wait for the next beat, so orders that bring each other on cannot hold up a tick. */
const ORDERS_AT_ONCE = 4;

/** The goal of a unit that is making for a place and not for an entity. */
const A_PLACE = -1;

/** How a move stands. */
const Way = Object.freeze({ "GOING": 0, "THERE": 1, "BARRED": 2 });
Engine.RegisterGlobal("Way", Way);

/** Carries out a queue of orders, and acts on its stance when it has none. What each order does is in `helpers/Order*.js`. */
class UnitAI extends RuledComponent
{
	static Stances = ["aggressive", "defensive", "stand", "passive"];

	static Schema = Field.OneOf("Stance", "Its first", UnitAI.Stances) +
		Field.Optional(Field.Positive("Resolve", "A factor on the time to convert it"));

	/** @type {Order[]} The first is being carried out. */
	orders = [];

	stance = "";
	formation = "line";

	/** What it is garrisoned in, and whether the bell sent it there. */
	holder = INVALID_ENTITY;
	sheltering = false;

	/** What its motion has been asked to reach, and whether that has given up. */
	goal = INVALID_ENTITY;
	stuck = false;

	Init()
	{
		this.stance = this.template.Stance;
	}

	/** @type {(order: Order, queued: boolean) => void} */
	Give(order, queued)
	{
		if (!queued)
			this.Stop();
		if (this.orders.length < Tuning.orderQueueLength && this.orders.push(order) === 1)
			this.Run(0);
	}

	/** @type {(order: Order) => void} The present order goes on when this one is done. */
	Interrupt(order)
	{
		this.Halt();
		this.orders[0]?.Suspend();
		this.orders.unshift(order);
	}

	Stop()
	{
		this.orders = [];
		this.Halt();
		this.Animate("idle");
	}

	/** @type {(seconds: number, count: number) => void} */
	Beat(seconds, count)
	{
		if (count % LOOK_BEATS === 0)
			if (this.orders.length > 0)
				this.orders[0].LookAround(this);
			else
				this.Idle(seconds * LOOK_BEATS);
		if (this.orders.length > 0)
			this.Run(seconds, count);
	}

	/** @type {(seconds: number, count?: number) => void} Between beats no time is given, so no work is done. */
	Run(seconds, count = -1)
	{
		for (let turn = 0; turn < ORDERS_AT_ONCE && this.orders.length > 0 && !this.holder; ++turn)
		{
			const order = this.orders[0];
			if (order.target && !IsPresent(order.target))
				order.target = System(IID_Successors).GetLatest(order.target);
			if (order.Step(this, turn === 0 ? seconds : 0, count))
				this.Finish(order);
			else if (this.orders[0] === order)
				return;
		}
	}

	/** @type {(order: Order) => void} */
	Finish(order)
	{
		this.orders = this.orders.filter(other => other !== order);
		this.Halt();
		this.Animate("idle");
	}

	/** @type {(seconds: number) => void} */
	Idle(seconds)
	{
		const animal = Query(this.entity, IID_Animal);
		if (animal)
			return animal.Idle(this, seconds);
		const patient = this.stance !== "passive" && Query(this.entity, IID_Healer)?.FindPatient();
		if (patient)
			this.Interrupt(new OrderHeal(patient));
		else if (!RulesOf(this.entity).Packing?.Packed)
			this.SeekFight();
	}

	/** @type {(shunned?: number) => number} The enemy that its stance would have it attack, or INVALID_ENTITY. */
	FindFoe(shunned)
	{
		const attack = this.stance !== "passive" && Query(this.entity, IID_Attack);
		if (!attack)
			return INVALID_ENTITY;
		const rules = RulesOf(this.entity);
		return attack.FindTarget(this.stance === "stand" || !rules.UnitMotion ? rules.Attack.Range : rules.Vision.Range, shunned);
	}

	SeekFight()
	{
		const foe = this.FindFoe();
		if (foe)
			this.Engage(foe);
	}

	/** @type {(foe: number) => void} Attacks unbidden. */
	Engage(foe)
	{
		const here = PlaceOf(this.entity);
		if (this.orders.length === 0 && this.stance === "defensive")
			this.orders.push(new OrderWalk(here));
		this.Interrupt(new OrderAttack(foe, here));
	}

	/** @param {{ attacker: number, by: number }} message */
	OnAttacked({ attacker, by })
	{
		if (!IsPresent(attacker) || by === OwnerOf(this.entity) && !Query(this.entity, IID_Animal))
			return;
		if (Query(this.entity, IID_Animal))
			return this.Sibling(IID_Animal).React(this, attacker);
		const order = this.orders[0];
		const attack = Query(this.entity, IID_Attack);
		const canAnswer = attack?.CanAttack(attacker) && !attack.rules.Seeks;
		if (canAnswer && by === GAIA && !(order instanceof OrderAttack) && !(order instanceof OrderWalk) &&
			!(order instanceof OrderGather && order.target === attacker))
			this.Engage(attacker);
		else if (order)
			order.Provoke(this, attacker);
		else if (this.stance === "passive" || !attack)
			this.Give(new OrderFlee(this.entity, attacker), false);
		else if (canAnswer && this.stance !== "stand")
			this.Give(Sees(OwnerOf(this.entity), attacker) ? new OrderAttack(attacker, PlaceOf(this.entity)) :
				new OrderAttackMove(PlaceOf(attacker)), false);
	}

	/**
	 * Keeps it going until it is within range, from edge to edge. Gives a `Way`.
	 * @type {(target: number, range: number, least?: number) => number}
	 */
	Approach(target, range, least = 0)
	{
		if (InReach(this.entity, target, range + REACH_SLACK, Math.max(0, least - REACH_SLACK)))
			return this.Halt(Way.THERE);
		if (this.goal === target)
			return this.stuck ? this.Halt(Way.BARRED) : Way.GOING;
		return this.SetOut(target, motion => motion.MoveToTargetRange(target, least, range));
	}

	/** @type {(place: Place, range: number, least?: number) => number} As `Approach`. To change the place on the way, call `Halt` first. */
	ApproachPlace({ x, z }, range, least = 0)
	{
		if (System(IID_ObstructionManager).IsInPointRange(this.entity, x, z, Math.max(0, least - REACH_SLACK), range + REACH_SLACK, false))
			return this.Halt(Way.THERE);
		if (this.goal === A_PLACE)
			return this.stuck ? this.Halt(Way.BARRED) : Way.GOING;
		return this.SetOut(A_PLACE, motion => motion.MoveToPointRange(x, z, least, range));
	}

	/** @type {(goal: number, request: (motion: any) => boolean) => number} */
	SetOut(goal, request)
	{
		const motion = Query(this.entity, IID_UnitMotion);
		if (!motion && Query(this.entity, IID_Packing) && this.orders[0].IsBidden())
		{
			this.Interrupt(new OrderPack());
			return Way.GOING;
		}
		if (!motion || !request(motion))
			return this.Halt(Way.BARRED);
		motion.SetSpeedMultiplier(this.orders[0].GetPace(motion.GetWalkSpeed()));
		this.goal = goal;
		this.stuck = false;
		this.Animate("walk");
		return Way.GOING;
	}

	/** @type {(way?: number) => number} Gives back its argument. */
	Halt(way = Way.THERE)
	{
		if (this.goal)
		{
			Query(this.entity, IID_UnitMotion)?.StopMoving();
			this.goal = INVALID_ENTITY;
			this.stuck = false;
			this.Animate("idle");
		}
		return way;
	}

	/** @param {{ likelySuccess?: boolean, likelyFailure?: boolean }} message */
	OnMotionUpdate({ likelySuccess, likelyFailure })
	{
		if (!this.goal || !likelySuccess && !likelyFailure)
			return;
		// Either way the motion has done what it can, and an order that is still out of reach must not wait for more.
		this.stuck = true;
		this.Run(0);
	}

	/** @type {(name: string) => void} */
	Animate(name)
	{
		const visual = Query(this.entity, IID_Visual);
		if (visual.GetAnimationName() !== name)
			visual.SelectAnimation(name, false, 1);
	}

	/** @type {(place: Place) => void} */
	Face({ x, z })
	{
		const here = PlaceOf(this.entity);
		if (x !== here.x || z !== here.z)
			this.Sibling(IID_Position).TurnTo(Math.atan2(x - here.x, z - here.z));
	}

	/** @returns {Place} Its own place, or its holder's. */
	GetWhereabouts()
	{
		return PlaceOf(this.holder || this.entity);
	}

	/** @type {(site: number) => void} Walks off a foundation by the nearest side, unless it is on the move already. */
	StepOff(site)
	{
		if (this.goal || this.orders[0] instanceof OrderWalk || !Query(this.entity, IID_UnitMotion))
			return;
		const here = PlaceOf(this.entity);
		const centre = PlaceOf(site);
		const clear = Math.max(...TilesOf(RulesOf(site))) * TILE / 2 + 2;
		const [dx, dz] = [here.x - centre.x, here.z - centre.z];
		this.Interrupt(new OrderWalk(Math.abs(dx) > Math.abs(dz) ?
			OnMap(centre.x + (dx < 0 ? -clear : clear), here.z) : OnMap(here.x, centre.z + (dz < 0 ? -clear : clear))));
	}

	/** Undoes what the town bell did. */
	LeaveShelter()
	{
		const order = this.orders[0];
		if (this.holder && this.sheltering)
			Query(this.holder, IID_GarrisonHolder).Release(this.entity);
		else if (order instanceof OrderGarrison && order.alarmed)
			this.Finish(order);
	}

	OnOwnershipChanged()
	{
		// A successor has its orders only after it has its owner.
		if (this.orders.length > 0)
			this.Stop();
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		const { orders, stance, formation, holder, sheltering } = this;
		this.Halt();
		orders[0]?.Suspend();
		Object.assign(Query(to, IID_UnitAI), { orders, stance, formation, holder, sheltering });
		Query(holder, IID_GarrisonHolder)?.Swap(this.entity, to);
		this.orders = [];
	}

	OnRemoving()
	{
		Query(this.holder, IID_GarrisonHolder)?.Forget(this.entity);
	}
}
Engine.RegisterComponentType(IID_UnitAI, "UnitAI", UnitAI);
