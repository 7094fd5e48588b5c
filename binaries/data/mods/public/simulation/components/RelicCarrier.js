/** Carries one relic, and drops it on dying. */
class RelicCarrier extends Component
{
	relic = INVALID_ENTITY;

	/** @type {(relic: number) => void} */
	Hold(relic)
	{
		this.relic = relic;
		SetLook(this.entity, relic ? "relic" : "");
	}

	/** @type {(relic: number) => void} */
	Take(relic)
	{
		System(IID_FogMemory).NoteVanishing(relic);
		Query(relic, IID_Position).MoveOutOfWorld();
		this.Hold(relic);
		Announce("relic", this.entity, { "action": "taken" });
	}

	/** @type {(monastery: number) => void} */
	Store(monastery)
	{
		Query(monastery, IID_Reliquary).relics.push(this.relic);
		this.Hold(INVALID_ENTITY);
		Announce("relic", monastery, { "action": "stored" });
	}

	Drop()
	{
		if (!this.relic)
			return;
		Query(this.relic, IID_Relic).Drop(this.Sibling(IID_UnitAI).GetWhereabouts(), OwnerOf(this.entity));
		this.Hold(INVALID_ENTITY);
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		if (!Query(to, IID_RelicCarrier))
			return;
		Query(to, IID_RelicCarrier).Hold(this.relic);
		this.relic = INVALID_ENTITY;
	}

	OnRemoving()
	{
		this.Drop();
	}
}
Engine.RegisterComponentType(IID_RelicCarrier, "RelicCarrier", RelicCarrier);
