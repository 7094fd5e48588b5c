/** What a beast or bird does when left alone, and when struck. */
class Animal extends RuledComponent
{
	static Schema =
		Field.OneOf("Temper", "Tame ones stand still; shy ones flee; fierce ones strike back; predators hunt",
			["tame", "shy", "fierce", "predator"]) +
		Field.Number("Roam", "The most metres that it strays from where it was first found") +
		Field.Positive("RestSeconds", "The mean time between two strolls") +
		Field.Optional(Field.Positive("Wary", "Metres within which it notices people"));

	/** @type {Place | null} */
	home = null;

	/** @type {(unit: UnitAI, seconds: number) => void} Called in place of a unit's look for enemies, `seconds` after the last. */
	Idle(unit, seconds)
	{
		const { Temper, Roam, RestSeconds, Wary } = this.rules;
		if (Temper === "predator")
		{
			const prey = this.Sibling(IID_Attack).FindTarget(Wary);
			if (prey)
				return unit.Engage(prey);
		}
		else if (Wary)
		{
			// Hunters are let near, or no deer would ever be caught.
			const threat = FindAround(PlaceOf(this.entity), Wary, System(IID_PlayerManager).GetPlayers(), IID_UnitAI)
				.find(other => IsA(other, "Military"));
			if (threat)
				return unit.Interrupt(new OrderFlee(this.entity, threat));
		}
		if (OwnerOf(this.entity) === GAIA && Math.random() < seconds / RestSeconds)
			unit.Interrupt(new OrderWalk(RandomPlaceNear(this.home ??= PlaceOf(this.entity), Roam)));
		else
			unit.Animate(Temper === "predator" ? "idle" : "graze");
	}

	/** @type {(unit: UnitAI, attacker: number) => void} */
	React(unit, attacker)
	{
		const { Temper } = this.rules;
		if (Temper === "shy")
			unit.Give(new OrderFlee(this.entity, attacker), false);
		else if (Temper !== "tame" && !(unit.orders[0] instanceof OrderAttack) && this.Sibling(IID_Attack).CanAttack(attacker))
			unit.Engage(attacker);
	}
}
Engine.RegisterComponentType(IID_Animal, "Animal", Animal);
