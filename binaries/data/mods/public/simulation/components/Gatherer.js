/** How many more supplies are looked at, once one is found that another worker has. */
const SUPPLIES_WEIGHED = 4;

/** Gathers one resource at a time, and carries it. */
class Gatherer extends RuledComponent
{
	static Schema = Field.Table("Rates", "Amount a second, by job") + Field.Positive("Capacity", "The most that it carries");

	resource = "";
	amount = 0;

	/** @type {(target: number) => boolean} A living animal counts, though it must be killed first. */
	CanGather(target)
	{
		const supply = Query(target, IID_ResourceSupply);
		if (!supply || !IsPresent(target) || !this.rules.Rates[supply.rules.Job])
			return false;
		const owner = OwnerOf(target);
		return (owner === GAIA || owner === OwnerOf(this.entity)) && !(IsA(target, "Farm") && supply.IsClaimedAgainst(this.entity));
	}

	/** @type {(resource: string) => boolean} */
	IsFullOf(resource)
	{
		return this.resource === resource && this.amount >= this.rules.Capacity;
	}

	/** @type {(supply: ResourceSupply, seconds: number) => void} A load of something else is thrown away. */
	Work(supply, seconds)
	{
		const { Resource, Job } = supply.rules;
		if (!supply.Fell(seconds))
			return;
		if (this.resource !== Resource)
			this.Carry(Resource, 0);
		const { Rates, Capacity } = this.rules;
		const room = Capacity - this.amount;
		const taken = supply.Take(Math.min(room, Rates[Job] * seconds));
		this.amount = taken === room ? Capacity : this.amount + taken;
	}

	/** @type {(resource: string, amount: number) => void} */
	Carry(resource, amount)
	{
		this.resource = resource;
		this.amount = amount;
		SetLook(this.entity, resource);
	}

	/** @type {(site: number) => boolean} */
	CanUnloadAt(site)
	{
		return this.amount > 0 && IsPresent(site) && (Query(site, IID_DropSite)?.Accepts(this.entity, this.resource) ?? false);
	}

	/** @returns {number} The nearest that takes its load, or INVALID_ENTITY. */
	FindDropSite()
	{
		/** @type {number[]} */
		const sites = System(IID_Census).Of(OwnerOf(this.entity)).dropSites;
		return Nearest(PlaceOf(this.entity), sites.filter(site => this.CanUnloadAt(site)));
	}

	Unload()
	{
		OfOwner(this.entity, IID_Player).Receive({ [this.resource]: this.amount });
		OfOwner(this.entity, IID_Statistics).Add(this.resource, this.amount);
		this.Carry("", 0);
	}

	/** @type {(place: Place, jobs: string[], shunned: number[]) => number} A known supply near that place which it can get at, or INVALID_ENTITY. */
	FindSupply(place, jobs, shunned)
	{
		const owner = OwnerOf(this.entity);
		// The short search spares listing a whole forest.
		for (const range of [3 * TILE, Tuning.work.searchRange])
		{
			let shared = INVALID_ENTITY;
			let weighed = 0;
			for (const entity of FindAround(place, range, [GAIA, owner], IID_ResourceSupply))
			{
				const rules = RulesOf(entity);
				if (!jobs.includes(rules.ResourceSupply.Job) || rules.classes.has("Dangerous") && rules.Health || shunned.includes(entity) ||
					!this.CanGather(entity) || System(IID_RangeManager).GetLosVisibility(entity, owner) === "hidden" || !this.CanGetAt(entity))
					continue;
				// A carcass is shared, so that no more animals are killed than can be eaten.
				if (rules.Rot || !Query(entity, IID_ResourceSupply).IsClaimedAgainst(this.entity) && !rules.Health?.Leaves?.endsWith("|"))
					return entity;
				shared ||= entity;
				if (++weighed > SUPPLIES_WEIGHED)
					break;
			}
			if (shared)
				return shared;
		}
		return INVALID_ENTITY;
	}

	/** @type {(supply: number) => boolean} False for a tree deep in a forest, or across water. */
	CanGetAt(supply)
	{
		const pathfinder = System(IID_Pathfinder);
		const { PassabilityClass } = RulesOf(this.entity).UnitMotion;
		const from = PlaceOf(this.entity);
		const { x, z } = PlaceOf(supply);
		return [[0, 0], [TILE, 0], [-TILE, 0], [0, TILE], [0, -TILE]].some(([dx, dz]) =>
			pathfinder.IsPassable(PassabilityClass, x + dx, z + dz) && pathfinder.IsReachable(PassabilityClass, from.x, from.z, x + dx, z + dz));
	}

	/** @param {{ to: number }} message */
	OnTransformed({ to })
	{
		Query(to, IID_Gatherer)?.Carry(this.resource, this.amount);
	}
}
Engine.RegisterComponentType(IID_Gatherer, "Gatherer", Gatherer);
