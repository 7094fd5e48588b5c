/** Goes to a place, and fights what it meets on the way. */
class OrderAttackMove extends OrderWalk
{
	static Type = "attack-move";

	/** The last foe that it went for. If it is still there when the order goes on, it could not be got at. */
	lastFoe = INVALID_ENTITY;

	/** @type {(unit: UnitAI) => void} */
	LookAround(unit)
	{
		const foe = unit.FindFoe(this.lastFoe);
		if (foe)
			unit.Engage(foe);
		this.lastFoe = foe;
	}

	/** @type {(unit: UnitAI, attacker: number) => void} */
	Provoke(unit, attacker)
	{
		if (unit.stance !== "passive" && attacker !== this.lastFoe && IsA(attacker, "Unit") && OrderAttack.Allows(unit.entity, attacker) &&
			!RulesOf(unit.entity).Attack.Seeks && Sees(OwnerOf(unit.entity), attacker))
			unit.Engage(this.lastFoe = attacker);
	}
}
Engine.RegisterGlobal("OrderAttackMove", OrderAttackMove);
