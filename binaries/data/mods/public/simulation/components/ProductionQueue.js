/** @typedef {{ kind: "train" | "research", id: string, paid: Price, seconds: number, blocked: string }} Job */

/** Trains units and researches technologies, one at a time. Each is paid for when it is queued. */
class ProductionQueue extends RuledComponent
{
	static Schema = Field.Positive("Speed", "Seconds of work done in each second");

	/** @type {Job[]} */
	jobs = [];

	/** @returns {string[]} */
	GetUnits()
	{
		return OfOwner(this.entity, IID_Research).GetOffers(RulesOf(this.entity).name);
	}

	/** @returns {string[]} */
	GetTechnologies()
	{
		return System(IID_Catalogue).GetStudies(RulesOf(this.entity).name);
	}

	/** @type {(kind: Job["kind"], id: string) => string} Why it cannot be queued, or "" once it has been. */
	Add(kind, id)
	{
		const research = OfOwner(this.entity, IID_Research);
		const player = OfOwner(this.entity, IID_Player);
		if (!IsFinished(this.entity) || !(kind === "train" ? this.GetUnits() : this.GetTechnologies()).includes(id))
			return "That is not made here";
		if (this.jobs.length >= Tuning.queueLength)
			return "The queue is full";
		const paid = kind === "train" ? PriceOf(System(IID_Rulebook).ForPlayer(player.id, id)) : research.GetPrice(id);
		const reason = (kind === "train" ? research.FindLock(id) : research.FindStudyLock(id)) || player.FindShortage(paid);
		if (reason)
			return reason;
		player.TryPay(paid);
		if (kind === "research")
			research.SetPending(id, true);
		this.jobs.push({ kind, id, paid, "seconds": 0, "blocked": "" });
		return "";
	}

	/** @type {(index: number, player?: number) => void} Gives the whole price back. */
	Cancel(index, player = OwnerOf(this.entity))
	{
		const [job] = this.jobs.splice(index, 1);
		OfPlayer(player, IID_Player).Receive(job.paid);
		if (job.kind === "research")
			OfPlayer(player, IID_Research).SetPending(job.id, false);
	}

	/** @type {(job: Job) => any} The rules of what a training job will give, which an upgrade may have changed since it was queued. */
	GetProduct(job)
	{
		return System(IID_Rulebook).ForPlayer(OwnerOf(this.entity), OfOwner(this.entity, IID_Research).Upgrade(job.id));
	}

	/** @type {(job: Job) => number} Seconds of work in all. */
	GetLength(job)
	{
		return job.kind === "train" ? this.GetProduct(job).Cost.Seconds : System(IID_Catalogue).GetTechnologies().get(job.id)?.seconds ?? 0;
	}

	/** @type {(seconds: number, count: number) => void} */
	Beat(seconds, count)
	{
		const job = this.jobs[0];
		if (!job || job.blocked && count % 8 !== 0)
			return;
		const length = this.GetLength(job);
		job.seconds = Math.min(length, job.seconds + seconds * this.rules.Speed * OfOwner(this.entity, IID_Player).haste);
		if (job.seconds < length || job.kind === "train" && !this.TryRelease(job))
			return;
		this.jobs.shift();
		if (job.kind === "research")
			OfOwner(this.entity, IID_Research).Learn(job.id);
	}

	/** @type {(job: Job) => boolean} A finished unit waits for housing, and for room to stand. */
	TryRelease(job)
	{
		const player = OwnerOf(this.entity);
		const rules = this.GetProduct(job);
		const { population, housing } = System(IID_Census).Of(player);
		if (population + (rules.Cost.Population ?? 0) > housing)
		{
			if (job.blocked !== "housing")
				Engine.EmitEvent("housed", { player });
			job.blocked = "housing";
			return false;
		}
		const unit = Engine.AddEntity(rules.name);
		if (!PlaceBeside(unit, this.entity))
		{
			Engine.DestroyEntity(unit);
			job.blocked = "room";
			return false;
		}
		Query(unit, IID_Ownership).SetOwner(player);
		Announce("trained", unit);
		Query(this.entity, IID_RallyPoint)?.Send(unit);
		return true;
	}

	/** @param {{ from: number }} message */
	OnOwnershipChanged({ from })
	{
		while (this.jobs.length > 0)
			this.Cancel(0, from);
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		if (Query(to, IID_ProductionQueue))
			Query(to, IID_ProductionQueue).jobs = this.jobs.splice(0);
	}
}
Engine.RegisterComponentType(IID_ProductionQueue, "ProductionQueue", ProductionQueue);
