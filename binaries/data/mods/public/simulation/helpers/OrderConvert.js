/** Preaches at an enemy until it changes sides. A monk whose faith is spent waits for it to come back. */
class OrderConvert extends Order
{
	static Type = "convert";

	/** @type {number | null} Seconds of preaching still needed, once it has begun. */
	left = null;

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return Query(entity, IID_Converter)?.CanConvert(target) ?? false;
	}

	/** @type {(unit: UnitAI, seconds: number) => boolean} */
	Step(unit, seconds)
	{
		if (!OrderConvert.Allows(unit.entity, this.target) || !Sees(OwnerOf(unit.entity), this.target))
			return true;
		const converter = Query(unit.entity, IID_Converter);
		const way = unit.Approach(this.target, converter.rules.Range);
		if (way !== Way.THERE || converter.GetFaith() < 1)
			return way === Way.BARRED;
		unit.Face(PlaceOf(this.target));
		unit.Animate("convert");
		const left = this.left = (this.left ?? converter.RollSeconds(this.target)) - seconds;
		if (left <= 0)
			converter.Convert(this.target);
		return left <= 0;
	}
}
Engine.RegisterGlobal("OrderConvert", OrderConvert);
