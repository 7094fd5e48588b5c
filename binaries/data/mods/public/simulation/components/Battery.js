/** Shoots a building's `Attack` at enemies in range, with more arrows for those who shelter in it. */
class Battery extends RuledComponent
{
	static Schema =
		Field.Number("Arrows", "In each volley, when it is empty") +
		Field.Number("MostArrows", "With a full garrison") +
		Field.Words("Crew", "The classes that add an arrow each");

	/** The target that the player chose. */
	focus = INVALID_ENTITY;

	CountArrows()
	{
		const { Arrows, MostArrows, Crew } = this.rules;
		/** @type {number[]} */
		const inside = Query(this.entity, IID_GarrisonHolder)?.units ?? [];
		return Math.min(MostArrows, Arrows + inside.filter(unit => MatchesClasses(RulesOf(unit).classes, Crew)).length);
	}

	/** @type {(seconds: number, count: number) => void} */
	Beat(_, count)
	{
		const attack = this.Sibling(IID_Attack);
		if (count % 2 !== 0 || Now() < attack.readyAt || !IsFinished(this.entity))
			return;
		const arrows = this.CountArrows();
		const target = arrows > 0 && this.ChooseTarget(attack);
		if (target && attack.TryBegin())
			for (let shot = 0; shot < arrows; ++shot)
				attack.Strike(target);
	}

	/** @type {(attack: Attack) => number} */
	ChooseTarget(attack)
	{
		const { Range } = attack.rules;
		if (this.focus && attack.CanAttack(this.focus) && Sees(OwnerOf(this.entity), this.focus) && InReach(this.entity, this.focus, Range))
			return this.focus;
		return attack.FindTarget(Range);
	}
}
Engine.RegisterComponentType(IID_Battery, "Battery", Battery);
