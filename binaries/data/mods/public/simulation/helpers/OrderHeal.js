/** Heals a unit until it is whole. */
class OrderHeal extends Order
{
	static Type = "heal";

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_Healer)?.CanHeal(target) ?? false;
	}

	/** @type {(unit: UnitAI, seconds: number, count: number) => boolean} */
	Step(unit, seconds, count)
	{
		if (!OrderHeal.Allows(unit.entity, this.target))
			return true;
		const { Range, Rate } = RulesOf(unit.entity).Healer;
		const way = unit.Approach(this.target, Range);
		if (way !== Way.THERE)
			return way === Way.BARRED;
		unit.Face(PlaceOf(this.target));
		unit.Animate("heal");
		if (count % 32 === 0)
			PlaySound("heal", unit.entity);
		Query(this.target, IID_Health).Heal(Rate * seconds);
		return false;
	}
}
Engine.RegisterGlobal("OrderHeal", OrderHeal);
