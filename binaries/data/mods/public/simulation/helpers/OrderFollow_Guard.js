/** Stays by a friendly unit or building, and fights whatever comes near it. */
class OrderGuard extends OrderFollow
{
	static Type = "guard";

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return entity !== target && IsPresent(target) && IsFriend(entity, target);
	}

	/** @type {(unit: UnitAI) => void} */
	LookAround(unit)
	{
		const foe = IsPresent(this.target) && InReach(unit.entity, this.target, Tuning.combat.defensiveLeash / 2) && unit.FindFoe();
		if (foe)
			unit.Interrupt(new OrderAttack(foe, PlaceOf(unit.entity), true));
	}
}
Engine.RegisterGlobal("OrderGuard", OrderGuard);
