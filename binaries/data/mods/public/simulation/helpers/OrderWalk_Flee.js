/** Runs a little way from a threat. */
class OrderFlee extends OrderWalk
{
	static Type = "flee";

	/**
	 * @param {number} entity
	 * @param {number} threat
	 */
	constructor(entity, threat)
	{
		const here = PlaceOf(entity);
		const away = Heading(PlaceOf(threat), here);
		super(OnMap(here.x + away.x * Tuning.combat.fleeDistance, here.z + away.z * Tuning.combat.fleeDistance));
	}

	IsBidden()
	{
		return false;
	}
}
Engine.RegisterGlobal("OrderFlee", OrderFlee);
