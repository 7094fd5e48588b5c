/** How many of the nearest enemies are weighed when looking for a target. */
const TARGETS_WEIGHED = 16;

/** A weapon: whom it can strike, whom it picks, and the blow or shot itself. */
class Attack extends RuledComponent
{
	static Schema =
		Field.Table("Damage", "By class of armour") +
		Field.Number("Range", "Metres, from edge to edge") +
		Field.Positive("Reload", "Seconds between blows") +
		Field.Optional(
			Field.Number("MinRange", "Metres"),
			Field.Number("HuntRange", "Metres from which it throws its missile at wild animals; it strikes all else by hand"),
			Field.Words("Prefers", "Classes that it looks for, the best first"),
			Field.Words("Seeks", "The only classes that it attacks unbidden"),
			Field.Words("Spares", "Classes that it cannot attack"),
			`<element name="Missile"><interleave>${
				Field.Text("Kind", "What is drawn") +
				Field.Positive("Speed", "Metres a second") +
				Field.Number("Accuracy", "The share of shots that land where they were aimed") +
				Field.Number("Spread", "The most metres by which the others miss") +
				Field.Flag("Leads", "Whether it aims where a moving target will be") +
				Field.Optional(Field.Positive("Splash", "Metres within which friend and foe are hurt"))
			}</interleave></element>`);

	readyAt = 0;

	/** @type {(target: number) => boolean} */
	CanAttack(target)
	{
		if (target === this.entity || !Query(target, IID_Armour) || !IsPresent(target))
			return false;
		const { classes } = RulesOf(target);
		const { Spares } = this.rules;
		return !(Spares && MatchesClasses(classes, Spares)) &&
			(!IsFriend(this.entity, target) || classes.has("Herd") && OwnerOf(target) === OwnerOf(this.entity));
	}

	/** @type {(target: number) => boolean} */
	IsThrownAt(target)
	{
		const { Missile, HuntRange } = this.rules;
		return Missile !== undefined && (HuntRange === undefined || IsA(target, "Wild"));
	}

	/** @type {(target: number) => number} */
	GetRange(target)
	{
		const { Range, HuntRange } = this.rules;
		// A packed engine comes a little closer, so that it is surely in range once set up, whatever the size of that form.
		if (RulesOf(this.entity).Packing?.Packed)
			return Range - TILE / 2;
		return HuntRange !== undefined && IsA(target, "Wild") ? HuntRange : Range;
	}

	/** @type {(range: number, shunned?: number) => number} The best enemy in sight within that many metres, or INVALID_ENTITY. */
	FindTarget(range, shunned = INVALID_ENTITY)
	{
		const owner = OwnerOf(this.entity);
		if (owner === GAIA && Query(this.entity, IID_Findable))
			return INVALID_ENTITY;
		const { Prefers = [], Seeks, MinRange = 0 } = this.rules;
		/** @type {number[]} */
		const near = System(IID_RangeManager).ExecuteQuery(this.entity, 0, range, OfPlayer(owner, IID_Diplomacy).enemies, IID_Armour, true);
		let best = INVALID_ENTITY;
		let bestRank = Infinity;
		let weighed = 0;
		for (const target of near)
		{
			const { classes } = RulesOf(target);
			if (classes.has("Overlooked") || target === shunned || Seeks && !MatchesClasses(classes, Seeks))
				continue;
			let rank = 0;
			while (rank < Prefers.length && !classes.has(Prefers[rank]))
				++rank;
			if (rank < bestRank && this.CanAttack(target) && Sees(owner, target) && (MinRange === 0 || !InReach(this.entity, target, MinRange)))
			{
				best = target;
				bestRank = rank;
			}
			if (bestRank === 0 || best && classes.has("Unit") && ++weighed === TARGETS_WEIGHED)
				break;
		}
		return best;
	}

	/** @returns {boolean} Whether it was ready. It then reloads. */
	TryBegin()
	{
		const now = Now();
		if (now < this.readyAt)
			return false;
		// A beat comes a little late. In a run of blows that is made up, so the rate is the template's.
		this.readyAt = (now - this.readyAt < Tuning.combat.windUpMs ? this.readyAt : now) + this.rules.Reload * 1000;
		return true;
	}

	/** @type {(target: number) => void} */
	Strike(target)
	{
		if (this.IsThrownAt(target))
			return System(IID_Missiles).Launch(this.entity, this.Aim(target), target);
		const { x, z } = PlaceOf(this.entity);
		PlaySound("melee", this.entity);
		Query(target, IID_Armour).TakeBlow(this.rules.Damage, GroundAt(x, z), 1, this.entity, OwnerOf(this.entity));
	}

	/** @type {(target: number) => Place} */
	Aim(target)
	{
		const { Speed, Leads } = this.rules.Missile;
		const place = PlaceOf(target);
		const motion = Leads && Query(target, IID_UnitMotion);
		if (!motion)
			return place;
		const { x, y } = motion.EstimateFuturePosition(Distance(PlaceOf(this.entity), place) / Speed);
		return { x, "z": y };
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		if (Query(to, IID_Attack))
			Query(to, IID_Attack).readyAt = this.readyAt;
	}
}
Engine.RegisterComponentType(IID_Attack, "Attack", Attack);
