/** Wins enemy units over, at the price of all its faith. */
class Converter extends RuledComponent
{
	static Schema =
		Field.Positive("Range", "Metres") +
		Field.Positive("LeastSeconds", "Of preaching, before a unit can yield") +
		Field.Positive("MostSeconds", "By when it does") +
		Field.Positive("RestSeconds", "For faith to come back") +
		Field.Words("Targets", "The classes that it can convert");

	/** When its faith is whole again, in milliseconds. */
	restedAt = 0;

	/** @returns {number} From 0 to 1. */
	GetFaith()
	{
		return Math.max(0, Math.min(1, 1 - (this.restedAt - Now()) / (1000 * this.rules.RestSeconds)));
	}

	/** @type {(target: number) => boolean} */
	CanConvert(target)
	{
		return IsPresent(target) && OwnerOf(target) > GAIA && !IsFriend(this.entity, target) && !Query(this.entity, IID_RelicCarrier)?.relic &&
			MatchesClasses(RulesOf(target).classes, this.rules.Targets);
	}

	/** @type {(target: number) => number} How many seconds of preaching this one will take. */
	RollSeconds(target)
	{
		const { LeastSeconds, MostSeconds } = this.rules;
		return (LeastSeconds + Math.random() * (MostSeconds - LeastSeconds)) * (RulesOf(target).UnitAI?.Resolve ?? 1);
	}

	/** @type {(target: number) => void} Passengers change sides with their ship. */
	Convert(target)
	{
		const from = OwnerOf(target);
		const player = OwnerOf(this.entity);
		this.restedAt = Now() + 1000 * this.rules.RestSeconds;
		for (const entity of [target, ...Query(target, IID_GarrisonHolder)?.units ?? []])
		{
			System(IID_Rulebook).Keep(entity);
			Query(entity, IID_Ownership).SetOwner(player);
		}
		OfPlayer(player, IID_Statistics).Add("converted", 1);
		Announce("converted", target, { from });
		PlaySound("convert", target);
	}
}
Engine.RegisterComponentType(IID_Converter, "Converter", Converter);
