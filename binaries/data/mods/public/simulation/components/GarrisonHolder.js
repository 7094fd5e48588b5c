/** Holds units out of the world, and heals them. */
class GarrisonHolder extends RuledComponent
{
	static Schema =
		Field.Positive("Capacity", "How many units") +
		Field.Words("Takes", "The classes that may enter") +
		Field.Number("Heals", "Hit points a second, for each") +
		Field.Positive("Reach", "Metres from which a unit can enter");

	/** @type {number[]} */
	units = [];

	GetRoom()
	{
		return this.rules.Capacity - this.units.length;
	}

	/** @type {(unit: number) => boolean} */
	Accepts(unit)
	{
		return this.GetRoom() > 0 && IsFinished(this.entity) && IsFriend(this.entity, unit) && IsFriend(unit, this.entity) &&
			MatchesClasses(RulesOf(unit).classes, this.rules.Takes);
	}

	/** @type {(unit: number) => void} */
	Admit(unit)
	{
		const gatherer = Query(unit, IID_Gatherer);
		if (gatherer?.CanUnloadAt(this.entity))
			gatherer.Unload();
		this.units.push(unit);
		Query(unit, IID_UnitAI).holder = this.entity;
		Query(unit, IID_Position).MoveOutOfWorld();
	}

	/** @type {(unit: number) => boolean} False if there is nowhere for it to stand. */
	Release(unit)
	{
		if (!PlaceBeside(unit, this.entity))
			return false;
		this.Forget(unit);
		const ai = Query(unit, IID_UnitAI);
		ai.holder = INVALID_ENTITY;
		ai.sheltering = false;
		if (ai.orders.length === 0)
			Query(this.entity, IID_RallyPoint)?.Send(unit);
		return true;
	}

	/** @type {(unit: number) => void} */
	Forget(unit)
	{
		this.units = this.units.filter(other => other !== unit);
	}

	/** @type {(from: number, to: number) => void} */
	Swap(from, to)
	{
		this.units[this.units.indexOf(from)] = to;
	}

	/** @type {(seconds: number) => void} */
	Beat(seconds)
	{
		for (const unit of this.units)
			if (!IsA(unit, "Siege"))
				Query(unit, IID_Health).Heal(this.rules.Heals * seconds);
	}

	OnDiplomacyChanged()
	{
		for (const unit of this.units.filter(guest => !IsFriend(this.entity, guest) || !IsFriend(guest, this.entity)))
			this.Release(unit);
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		const next = Query(to, IID_GarrisonHolder);
		for (const unit of next ? this.units.splice(0) : [])
			next.Admit(unit);
	}

	/** Those who find no ground, as on the open sea, are lost with it. */
	OnRemoving()
	{
		for (const unit of [...this.units])
			if (!this.Release(unit))
				Query(unit, IID_Health).Kill();
	}
}
Engine.RegisterComponentType(IID_GarrisonHolder, "GarrisonHolder", GarrisonHolder);
