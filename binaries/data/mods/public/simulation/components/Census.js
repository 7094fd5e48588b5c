/**
 * @typedef {object} Holdings
 * @property {number[]} units - The garrisoned too.
 * @property {number[]} buildings - Foundations too.
 * @property {number[]} dropSites - Finished ones.
 * @property {number} population
 * @property {number} housing
 * @property {Map<string, number>} classes - How many units and finished buildings have each.
 */

/** Counts what each player has. The counts are worked out when asked for, and so cannot drift. */
class Census
{
	/** @type {(Holdings | undefined)[]} */
	cache = [];

	/** @type {(player: number) => Holdings} */
	Of(player)
	{
		return this.cache[player] ??= this.Take(player);
	}

	/** @type {(player: number, name: string) => number} */
	Count(player, name)
	{
		return this.Of(player).classes.get(name) ?? 0;
	}

	/** @type {(player: number) => Holdings} */
	Take(player)
	{
		/** @type {Holdings} */
		const holdings = { "units": [], "buildings": [], "dropSites": [], "population": 0, "housing": 0, "classes": new Map() };
		/** @type {Map<any, number>} */
		const byRules = new Map();
		for (const entity of System(IID_RangeManager).GetEntitiesByPlayer(player))
		{
			const rules = RulesOf(entity);
			if (rules.Construction)
				holdings.buildings.push(entity);
			else if (rules.UnitAI)
				holdings.units.push(entity);
			if (!IsFinished(entity))
				continue;
			byRules.set(rules, (byRules.get(rules) ?? 0) + 1);
			if (rules.DropSite)
				holdings.dropSites.push(entity);
		}
		for (const [rules, count] of byRules)
		{
			holdings.population += count * (rules.Cost?.Population ?? 0);
			holdings.housing += count * (rules.Housing?.Room ?? 0);
			for (const name of rules.classes)
				holdings.classes.set(name, (holdings.classes.get(name) ?? 0) + count);
		}
		holdings.housing = Math.min(holdings.housing, System(IID_PlayerManager).populationCap);
		return holdings;
	}

	/** @type {(player: number) => void} */
	Forget(player)
	{
		if (player >= GAIA)
			this.cache[player] = undefined;
	}

	/** @param {{ from: number, to: number }} message */
	OnGlobalOwnershipChanged({ from, to })
	{
		this.Forget(from);
		this.Forget(to);
	}
}
Engine.RegisterSystemComponentType(IID_Census, "Census", Stateless(Census));
