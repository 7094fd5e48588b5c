/** Metres that a target may move off during the wind-up, and still be struck. */
const LUNGE = 2.5;

/** Closes with a target, faces it, and strikes until it is gone. */
class OrderAttack extends Order
{
	static Type = "attack";

	/** When the blow that it is winding up lands, or 0. */
	blowAt = 0;

	/**
	 * @param {number} target
	 * @param {Place | null} [post] - Where the unit stood, if it attacks unbidden.
	 * @param {boolean} [leashed] - Whether it keeps near there, whatever its stance.
	 */
	constructor(target, post = null, leashed = false)
	{
		super(target);
		this.post = post;
		this.leashed = leashed;
	}

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_Attack)?.CanAttack(target) ?? false;
	}

	IsBidden()
	{
		return this.post === null;
	}

	Suspend()
	{
		this.blowAt = 0;
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		const { entity } = unit;
		const { target } = this;
		const attack = Query(entity, IID_Attack);
		if (!attack?.CanAttack(target) || Query(target, IID_UnitAI) && !Sees(OwnerOf(entity), target))
			return this.GiveUp(unit);
		const range = attack.GetRange(target);
		if (this.blowAt)
		{
			if (Now() < this.blowAt)
				return false;
			this.blowAt = 0;
			if (InReach(entity, target, range + LUNGE))
				attack.Strike(target);
			return false;
		}
		if (this.post && !InReach(entity, target, range + 1) && !this.MayChase(unit, this.post))
			return true;

		const way = unit.Approach(target, range, attack.rules.MinRange);
		if (way !== Way.THERE)
			return way === Way.BARRED && this.BreakThrough(unit, attack);
		if (RulesOf(entity).Packing?.Packed)
			unit.Interrupt(new OrderPack());
		else if (attack.TryBegin())
		{
			unit.Face(PlaceOf(target));
			Query(entity, IID_Visual).SelectAnimation("attack", true, 1);
			this.blowAt = Now() + Tuning.combat.windUpMs;
		}
		return false;
	}

	/** @type {(unit: UnitAI, post: Place) => boolean} */
	MayChase(unit, post)
	{
		if (unit.stance === "stand")
			return false;
		return unit.stance === "aggressive" && !this.leashed || Distance(PlaceOf(unit.entity), post) < Tuning.combat.defensiveLeash;
	}

	/** @type {(unit: UnitAI) => boolean} In the thick of a fight it turns to the next foe at once. */
	GiveUp(unit)
	{
		const foe = this.post && !Query(unit.entity, IID_Animal) && unit.FindFoe(this.target);
		if (foe)
			this.Switch(unit, foe);
		return !foe;
	}

	/** @type {(unit: UnitAI, attack: Attack) => boolean} It turns on whatever stands in its way, be that a wall. */
	BreakThrough(unit, attack)
	{
		const { enemies } = OfOwner(unit.entity, IID_Diplomacy);
		/** @type {number[]} */
		const near = System(IID_RangeManager).ExecuteQuery(unit.entity, 0, attack.rules.Range + TILE, enemies, IID_Armour, true);
		const obstacle = !Query(unit.entity, IID_Animal) && near.find(other => other !== this.target && attack.CanAttack(other) &&
			InReach(unit.entity, other, attack.rules.Range + 1, attack.rules.MinRange));
		if (obstacle && this.post)
			this.Switch(unit, obstacle);
		else if (obstacle)
			unit.Interrupt(new OrderAttack(obstacle, PlaceOf(unit.entity)));
		return !obstacle;
	}

	/** @type {(unit: UnitAI, foe: number) => void} */
	Switch(unit, foe)
	{
		unit.Halt();
		this.target = foe;
		this.blowAt = 0;
	}

	/** @type {(unit: UnitAI) => void} Unbidden, it leaves a building or a long chase for a better foe. */
	LookAround(unit)
	{
		if (!this.post || this.blowAt || !IsPresent(this.target) || !unit.goal && IsA(this.target, "Unit") || Query(unit.entity, IID_Animal))
			return;
		const foe = unit.FindFoe();
		if (foe && foe !== this.target && IsA(foe, "Unit") &&
			(IsA(this.target, "Building") || InReach(unit.entity, foe, RulesOf(unit.entity).Attack.Range + TILE)))
			this.Switch(unit, foe);
	}
}
Engine.RegisterGlobal("OrderAttack", OrderAttack);
