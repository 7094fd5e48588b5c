/** Rounding in the last place must not leave anything alive, or short of whole. */
const HEALTH_EPSILON = 1e-9;

/** Hit points, in fractions too, and death. */
class Health extends RuledComponent
{
	static Schema = Field.Positive("Max", "Hit points") + Field.Optional(
		Field.Text("Leaves", "A template; one that ends in | is a filter, which is laid over the entity's own"),
		Field.Text("DeathSound", "The name in the sound event"));

	/** From 0 to 1. Kept in place of the points, so that wounds stay in proportion when the maximum changes. */
	share = 1;

	GetPoints()
	{
		return this.share * this.rules.Max;
	}

	IsHurt()
	{
		return this.share < 1;
	}

	/** @type {(share: number) => void} */
	SetShare(share)
	{
		this.share = share > 1 - HEALTH_EPSILON ? 1 : share;
		Engine.PostMessage(this.entity, MT_HealthChanged, { "share": this.share });
	}

	/** @type {(points: number) => void} */
	Heal(points)
	{
		if (this.share > 0 && this.share < 1)
			this.SetShare(this.share + points / this.rules.Max);
	}

	/** @type {(points: number, attacker: number, by: number) => void} The attacker may be gone; `by` is its player. */
	Hurt(points, attacker, by)
	{
		if (this.share === 0)
			return;
		const owner = OwnerOf(this.entity);
		if (owner > GAIA && by !== owner)
			OfPlayer(owner, IID_Alarms).NoteAttack(this.entity, attacker, by);
		const left = this.share - points / this.rules.Max;
		if (left < HEALTH_EPSILON)
			return this.Kill(by);
		this.SetShare(left);
		Engine.PostMessage(this.entity, MT_Attacked, { attacker, by });
	}

	/** @type {(by?: number) => void} */
	Kill(by = INVALID_PLAYER)
	{
		if (this.share === 0)
			return;
		this.share = 0;
		const owner = OwnerOf(this.entity);
		const rules = RulesOf(this.entity);
		if (owner > GAIA && !rules.Animal && IsFinished(this.entity))
		{
			OfPlayer(owner, IID_Statistics).NoteLoss(rules);
			if (by > GAIA && !OfPlayer(by, IID_Diplomacy).IsAlly(owner))
				OfPlayer(by, IID_Statistics).NoteKill(rules);
		}
		if (IsPresent(this.entity) && (Query(this.entity, IID_Construction)?.begun ?? true))
			this.LeaveRemains(rules, owner);
		Remove(this.entity);
	}

	/** @type {(rules: any, owner: number) => void} */
	LeaveRemains(rules, owner)
	{
		const { Leaves, DeathSound } = rules.Health;
		if (DeathSound)
			PlaySound(DeathSound, this.entity);
		if (!Leaves)
			return;
		const remains = SpawnInPlaceOf(Leaves.endsWith("|") ? Leaves + rules.name : Leaves, rules.ResourceSupply ? GAIA : owner, this.entity);
		if (rules.Construction)
			SetLook(remains, `size${Math.min(...TilesOf(rules))}`);
		else
			Query(remains, IID_Visual).SelectAnimation("death", true, 1);
		if (Query(remains, IID_ResourceSupply))
			System(IID_Successors).Add(this.entity, remains);
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		Query(to, IID_Health).SetShare(this.share);
	}

	OnRemoving()
	{
		this.share = 0;
	}
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
