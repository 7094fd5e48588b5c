/** The share left at which a supply looks nearly spent. */
const LOW_SUPPLY = 1 / 3;

/** Something to gather from. */
class ResourceSupply extends RuledComponent
{
	static Schema =
		Field.OneOf("Resource", "What it gives", Tuning.resources) +
		Field.Text("Job", "Which of a gatherer's rates applies") +
		Field.Text("Animation", "What the gatherer plays") +
		Field.Positive("Amount", "In all") +
		Field.Optional(
			Field.Positive("FellSeconds", "Work that comes before anything is gathered"),
			Field.Positive("Reach", "Metres from which it is gathered, if further than usual"),
			Field.Text("Sound", "The name in the sound event"),
			Field.Text("Leaves", "The template of what is left when it is used up"));

	/** @returns {Account | undefined} */
	get account()
	{
		return System(IID_Supplies).accounts.get(this.entity);
	}

	GetAmount()
	{
		return this.rules.Amount - (this.account?.taken ?? 0);
	}

	/** @type {(worker: number) => boolean} Whether some other worker's present order is to gather here. */
	IsClaimedAgainst(worker)
	{
		const other = this.account?.worker;
		const order = other && other !== worker && Query(other, IID_UnitAI)?.orders[0];
		return order instanceof OrderGather && order.target === this.entity;
	}

	/** @type {(worker: number) => void} */
	Claim(worker)
	{
		if (!this.IsClaimedAgainst(worker))
			System(IID_Supplies).Open(this.entity).worker = worker;
	}

	/** @type {(seconds: number) => boolean} Works at felling it. Returns whether it was down already. */
	Fell(seconds)
	{
		const { FellSeconds = 0 } = this.rules;
		const account = System(IID_Supplies).Open(this.entity);
		if (account.felling >= FellSeconds)
			return true;
		account.felling += seconds;
		if (account.felling >= FellSeconds)
		{
			SetLook(this.entity, "felled");
			PlaySound("fell", this.entity);
		}
		return false;
	}

	/** @type {(wanted: number) => number} How much there was to take. */
	Take(wanted)
	{
		const { Amount, FellSeconds } = this.rules;
		const account = System(IID_Supplies).Open(this.entity);
		const left = Amount - account.taken;
		account.taken += wanted;
		// What rounding leaves is not worth another trip.
		if (wanted >= left - 1e-6)
			this.Exhaust();
		else if (!FellSeconds && left >= Amount * LOW_SUPPLY && left - wanted < Amount * LOW_SUPPLY)
			SetLook(this.entity, "low");
		return Math.max(0, Math.min(wanted, left));
	}

	Exhaust()
	{
		const { Leaves } = this.rules;
		const owner = OwnerOf(this.entity);
		if (owner > GAIA)
		{
			const player = OfPlayer(owner, IID_Player);
			const rules = RulesOf(this.entity);
			if (player.reseeds && player.TryPay(PriceOf(rules)))
			{
				const farm = SpawnInPlaceOf(rules.name, owner, this.entity);
				Query(farm, IID_Construction).MarkOut(PriceOf(rules));
				System(IID_Successors).Add(this.entity, farm);
				return Remove(this.entity);
			}
			Announce("exhausted", this.entity);
		}
		else
			System(IID_FogMemory).NoteVanishing(this.entity);
		if (Leaves)
			SpawnInPlaceOf(Leaves, GAIA, this.entity);
		Remove(this.entity);
	}

	OnDestroy()
	{
		System(IID_Supplies).accounts.delete(this.entity);
	}
}
Engine.RegisterComponentType(IID_ResourceSupply, "ResourceSupply", Stateless(ResourceSupply));
