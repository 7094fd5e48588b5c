/** The share of its health that a foundation starts with. */
const FOUNDATION_HEALTH = 0.01;

/** How long those who stand on a site have to walk off it, before they are put off it. */
const CLEARING_MS = 2500;

/** Takes a building from a marked-out site to its last stone. One that a map places is finished from the start. */
class Construction extends RuledComponent
{
	static Schema = Field.OneOf("Site", "Where it can stand", ["land", "shore"]);

	progress = 1;
	begun = true;

	/** @type {{ paid: Price, round: number, clearingSince: number } | null} Only until it is finished. */
	works = null;

	IsFinished()
	{
		return this.works === null;
	}

	/** @type {(paid: Price) => void} Until work begins it blocks nobody's way, and sees nothing. */
	MarkOut(paid)
	{
		this.progress = 0;
		this.begun = false;
		this.works = { paid, "round": -1, "clearingSince": 0 };
		this.Sibling(IID_Obstruction).SetDisableBlockMovementPathfinding(true, true, -1);
		this.Sibling(IID_Health).SetShare(FOUNDATION_HEALTH);
		System(IID_Census).Forget(OwnerOf(this.entity));
		RefreshNatives(this.entity);
	}

	/** @type {(range: number) => number} */
	LimitSight(range)
	{
		return this.IsFinished() ? range : this.begun ? Math.min(range, 3 * TILE) : 0;
	}

	/** @type {(seconds: number) => void} One builder's work in one beat. All but the first in a beat count for less. */
	Build(seconds)
	{
		const { works } = this;
		if (!works || !this.begun && !this.Begin(works))
			return;
		const round = System(IID_Pulse).GetRound();
		const share = works.round === round ? Tuning.work.extraBuilderShare : 1;
		works.round = round;
		const step = Math.min(1 - this.progress, share * seconds / RulesOf(this.entity).Cost.Seconds);
		this.progress += step;
		const health = this.Sibling(IID_Health);
		health.SetShare(health.share + step * (1 - FOUNDATION_HEALTH));
		if (this.progress > 1 - 1e-9)
			this.Finish();
	}

	/** @type {(works: { clearingSince: number }) => boolean} Whether the site is clear. An enemy who stands on it holds the work up. */
	Begin(works)
	{
		const obstruction = this.Sibling(IID_Obstruction);
		/** @type {number[]} */
		const blockers = IsA(this.entity, "Farm") ? [] : obstruction.GetEntitiesBlockingConstruction().filter((/** @type {number} */ entity) =>
			Query(entity, IID_UnitAI));
		works.clearingSince ||= Now();
		if (blockers.some(unit => OfOwner(this.entity, IID_Diplomacy).IsEnemy(OwnerOf(unit))))
			return false;
		if (blockers.length > 0 && Now() - works.clearingSince < CLEARING_MS)
		{
			for (const unit of blockers)
				Query(unit, IID_UnitAI).StepOff(this.entity);
			return false;
		}
		if (!blockers.every(unit => PlaceBeside(unit, this.entity)))
			return false;
		this.begun = true;
		obstruction.SetDisableBlockMovementPathfinding(false, false, -1);
		RefreshNatives(this.entity);
		return true;
	}

	Finish()
	{
		this.progress = 1;
		this.works = null;
		System(IID_Census).Forget(OwnerOf(this.entity));
		RefreshNatives(this.entity);
		this.OnHealthChanged();
		Announce("built", this.entity);
	}

	/** Gives back what has not been built yet. */
	Refund()
	{
		if (this.works)
			OfOwner(this.entity, IID_Player).Receive(ScalePrice(this.works.paid, 1 - this.progress));
	}

	/** @returns {string} */
	GetLook()
	{
		if (!this.IsFinished())
			return `build${this.begun ? Math.min(3, 1 + Math.floor(3 * this.progress)) : 0}`;
		const shaped = Query(this.entity, IID_Gate) ?? Query(this.entity, IID_WallPiece);
		return shaped?.GetLook() ?? (this.Sibling(IID_Health).share < 0.5 && !IsA(this.entity, "Farm") ? "damaged" : "");
	}

	OnHealthChanged()
	{
		SetLook(this.entity, this.GetLook());
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		if (!this.works)
			return;
		const next = Query(to, IID_Construction);
		next.MarkOut(this.works.paid);
		next.progress = this.progress;
		next.begun = this.begun;
		Query(to, IID_Obstruction).SetDisableBlockMovementPathfinding(!this.begun, !this.begun, -1);
		RefreshNatives(to);
	}
}
Engine.RegisterComponentType(IID_Construction, "Construction", Construction);
