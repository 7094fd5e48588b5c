/** What is taken off each class of damage. A class that is not listed here does no damage at all, which is how bonuses work. */
class Armour extends RuledComponent
{
	static Schema = `<oneOrMore><element><anyName/><ref name="decimal"/></element></oneOrMore>`;

	/** @type {(damage: Record<string, number>) => number} The hit points that get through. */
	Absorb(damage)
	{
		const armour = this.rules;
		let points = 0;
		for (const name in damage)
			if (armour[name] !== undefined)
				points += Math.max(0, damage[name] - armour[name]);
		return Math.max(Tuning.combat.leastDamage, points);
	}

	/** @type {(damage: Record<string, number>, height: number, share: number, attacker: number, by: number) => void} `height` is the attacker's. */
	TakeBlow(damage, height, share, attacker, by)
	{
		const { x, z } = PlaceOf(this.entity);
		const rise = height - GroundAt(x, z);
		const { heightStep, downhill, uphill } = Tuning.combat;
		const slope = rise >= heightStep ? downhill : rise <= -heightStep ? uphill : 1;
		this.Sibling(IID_Health).Hurt(this.Absorb(damage) * slope * share, attacker, by);
	}
}
Engine.RegisterComponentType(IID_Armour, "Armour", Stateless(Armour));
