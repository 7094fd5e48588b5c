/** Lets a unit lay foundations, build and repair. */
class Builder extends RuledComponent
{
	static Schema = Field.Positive("Rate", "Seconds of building done in each second");

	/** @type {(target: number, seconds: number) => boolean} False if the work cannot go on. */
	Work(target, seconds)
	{
		const work = seconds * this.rules.Rate * OfOwner(this.entity, IID_Player).haste;
		if (IsFinished(target))
			return this.Repair(target, work);
		Query(target, IID_Construction).Build(work);
		return true;
	}

	/** @type {(target: number, work: number) => boolean} The builder's owner pays as the work goes. */
	Repair(target, work)
	{
		const health = Query(target, IID_Health);
		const rules = RulesOf(target);
		const share = Math.min(1 - health.share, work * Tuning.work.repairSpeed / rules.Cost.Seconds);
		const price = ScalePrice(PriceOf(rules), share * Tuning.work.repairPrice);
		const player = OfOwner(this.entity, IID_Player);
		if (!player.TryPay(price))
		{
			Engine.EmitEvent("refused", { "player": player.id, "reason": `${player.FindShortage(price)} to repair` });
			return false;
		}
		health.SetShare(health.share + share);
		return true;
	}
}
Engine.RegisterComponentType(IID_Builder, "Builder", Stateless(Builder));
