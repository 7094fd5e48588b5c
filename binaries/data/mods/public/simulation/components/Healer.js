/** Mends the wounds of its own side. */
class Healer extends RuledComponent
{
	static Schema = Field.Positive("Range", "Metres") + Field.Positive("Rate", "Hit points a second") +
		Field.Words("Targets", "The classes that it can heal");

	/** @type {(target: number) => boolean} */
	CanHeal(target)
	{
		return target !== this.entity && IsPresent(target) && (Query(target, IID_Health)?.IsHurt() ?? false) && IsFriend(this.entity, target) &&
			MatchesClasses(RulesOf(target).classes, this.rules.Targets);
	}

	/** @returns {number} The nearest patient in sight, or INVALID_ENTITY. */
	FindPatient()
	{
		const allies = OfOwner(this.entity, IID_Diplomacy).List("ally");
		return FindAround(PlaceOf(this.entity), RulesOf(this.entity).Vision.Range, allies, IID_UnitAI)
			.find(unit => this.CanHeal(unit)) ?? INVALID_ENTITY;
	}
}
Engine.RegisterComponentType(IID_Healer, "Healer", Stateless(Healer));
