/** Bombards a spot until told otherwise. */
class OrderAttackGround extends OrderWalk
{
	static Type = "attack-ground";

	/** @type {(entity: number) => boolean} */
	static Suits(entity)
	{
		return RulesOf(entity).Attack?.Missile?.Splash !== undefined;
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		const attack = Query(unit.entity, IID_Attack);
		const way = unit.ApproachPlace(this, attack.GetRange(INVALID_ENTITY), attack.rules.MinRange);
		if (way !== Way.THERE)
			return way === Way.BARRED;
		if (RulesOf(unit.entity).Packing?.Packed)
			unit.Interrupt(new OrderPack());
		else if (attack.TryBegin())
		{
			unit.Face(this);
			Query(unit.entity, IID_Visual).SelectAnimation("attack", true, 1);
			System(IID_Missiles).Launch(unit.entity, this, INVALID_ENTITY);
		}
		return false;
	}
}
Engine.RegisterGlobal("OrderAttackGround", OrderAttackGround);
