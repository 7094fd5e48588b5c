/** Lets its owner's allies through, unless it is locked. */
class Gate extends Component
{
	static Schema = Field.Positive("OpenRange", "Metres within which a friend makes it swing open");

	locked = false;
	open = false;

	/** @type {(locked: boolean) => void} */
	SetLocked(locked)
	{
		this.locked = locked;
		this.open = false;
		this.Admit();
		SetLook(this.entity, this.Sibling(IID_Construction).GetLook());
	}

	/** @returns {number[]} The players who may pass. */
	GetAdmitted()
	{
		return this.locked || OwnerOf(this.entity) <= GAIA ? [] : OfOwner(this.entity, IID_Diplomacy).List("ally");
	}

	Admit()
	{
		this.Sibling(IID_Obstruction).SetOpenFor(this.GetAdmitted());
	}

	GetLook()
	{
		return this.locked ? "locked" : this.open ? "open" : "closed";
	}

	/** @type {(seconds: number, count: number) => void} */
	Beat(_, count)
	{
		if (count % 2 !== 0 || !IsFinished(this.entity))
			return;
		const open = FindAround(PlaceOf(this.entity), +this.template.OpenRange, this.GetAdmitted(), IID_UnitAI).length > 0;
		if (open === this.open)
			return;
		this.open = open;
		SetLook(this.entity, this.GetLook());
		PlaySound("gate", this.entity);
	}

	/** @param {{ to: number }} message */
	OnOwnershipChanged({ to })
	{
		if (to >= GAIA)
			this.Admit();
	}

	/** @param {{ player: number }} message */
	OnDiplomacyChanged({ player })
	{
		if (player === OwnerOf(this.entity))
			this.Admit();
	}
}
Engine.RegisterComponentType(IID_Gate, "Gate", Gate);
