/** Packs an engine, or sets it up. The rest of the queue passes to the new form. */
class OrderPack extends Order
{
	static Type = "pack";

	seconds = 0;

	/** @type {(unit: UnitAI, seconds: number) => boolean} */
	Step(unit, seconds)
	{
		const { Seconds, Becomes } = RulesOf(unit.entity).Packing;
		unit.Animate("pack");
		if ((this.seconds += seconds) >= Seconds)
		{
			unit.Finish(this);
			Transform(unit.entity, Becomes);
		}
		return false;
	}
}
Engine.RegisterGlobal("OrderPack", OrderPack);
