/* exported Employ */

/** @type {Price[]} How its villagers are shared out in each age, before it looks at its stores. */
const SHARES = [
	{ "food": 0.62, "wood": 0.38, "gold": 0, "stone": 0 },
	{ "food": 0.47, "wood": 0.37, "gold": 0.16, "stone": 0 },
	{ "food": 0.4, "wood": 0.31, "gold": 0.23, "stone": 0.06 },
	{ "food": 0.38, "wood": 0.3, "gold": 0.27, "stone": 0.05 }
];

/** @type {Record<string, string>} */
const RESOURCE_OF_JOB = { "forage": "food", "farm": "food", "meat": "food", "fish": "food", "wood": "wood", "gold": "gold", "stone": "stone" };

/** The most villagers on herds, and on berries. */
const FORAGERS = 6;

/** @type {(mind: Mind, level: Level, villagers: Unit[]) => Price} How many more it wants on each resource; below 0 for too many. */
function findShortfalls(mind, level, villagers)
{
	const { age, resources } = mind.status;
	const advancing = mind.status.researching.some((/** @type {any} */ study) => study.advancesTo);
	/** @type {Price} */
	const weights = {};
	for (const [resource, share] of Object.entries(SHARES[advancing ? age : age - 1] ?? SHARES[age - 1]))
	{
		const unwanted = resource === "stone" && CountOf(mind, "Castle") >= level.castles ||
			resource !== "food" && mind.supplies[resource].length === 0;
		const plenty = resource === "wood" ? 150 * age : resource === "gold" && age === 2 ? 250 : 300 * age + 200;
		weights[resource] = unwanted ? 0 : share * Math.max(0.15, Math.min(1.2, 1.35 - 0.55 * resources[resource] / plenty));
	}
	const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
	for (const resource in weights)
		weights[resource] = villagers.length * weights[resource] / total - villagers.filter(unit =>
			RESOURCE_OF_JOB[unit.job ?? ""] === resource).length;
	return weights;
}

/** @type {(mind: Mind, unit: Unit, supply: Thing | undefined) => boolean} */
function sendTo(mind, unit, supply)
{
	if (!supply)
		return false;
	Send(mind, [unit], "gather", { "target": supply.id });
	unit.job = Kind(supply.template).job;
	mind.errands.set(unit.id, supply.id);
	return true;
}

/** @type {(mind: Mind, unit: Unit, job: string, furthest: number) => Thing | undefined} One near a drop site, and not crowded. */
function chooseSupply(mind, unit, job, furthest)
{
	const sites = mind.buildings.filter(building => Kind(building.template).drops.includes(RESOURCE_OF_JOB[job]));
	const isDangerous = IsDangerous(mind);
	/** @type {Map<number | undefined, number>} */
	const crowds = new Map();
	for (const { target } of mind.units)
		crowds.set(target, (crowds.get(target) ?? 0) + 1);
	let best;
	let least = Infinity;
	for (const supply of mind.supplies[job])
	{
		const way = sites.reduce((shortest, site) => Math.min(shortest, Distance(site, supply)), Infinity);
		// All share one animal, since a carcass rots.
		const cost = way + 0.05 * Distance(unit, supply) + (job === "meat" ? -10 : 3) * (crowds.get(supply.id) ?? 0);
		if (way < furthest && cost < least && !isDangerous(supply))
			[best, least] = [supply, cost];
	}
	return best;
}

/** @type {(mind: Mind, unit: Unit) => boolean} */
function findFood(mind, unit)
{
	for (const job of ["meat", "forage"])
		if (mind.units.filter(other => other.job === job).length < FORAGERS && sendTo(mind, unit, chooseSupply(mind, unit, job, 40)))
			return true;
	const worked = new Set(mind.units.map(other => other.target));
	if (sendTo(mind, unit, Closest(Having(mind.buildings, "Farm").filter(farm => farm.finished && !worked.has(farm.id)), unit)))
		return true;

	// Farms come before whatever else is being saved for.
	const granaries = mind.buildings.filter(building => building.finished && Kind(building.template).drops.includes("food"));
	mind.purse.wood = Math.max(mind.purse.wood, mind.status.resources.wood - 60 * mind.buildings.filter(building => building.id === 0).length - 100);
	return Build(mind, "Farm", template =>
	{
		for (const rings of [4, 7, 14, 26])
			for (const granary of granaries)
			{
				const site = FindSite(mind, template, granary, rings);
				if (site)
					return site;
			}
		return undefined;
	}, { "by": unit });
}

/** @type {(mind: Mind, unit: Unit, resource: string) => boolean} */
function assign(mind, unit, resource)
{
	return resource === "food" ? findFood(mind, unit) : sendTo(mind, unit, chooseSupply(mind, unit, resource, Infinity));
}

/** @type {(mind: Mind) => void} A supply from which a gatherer comes straight back idle is gone, or out of reach. */
function reviewErrands(mind)
{
	for (const unit of mind.units)
	{
		const supply = mind.errands.get(unit.id);
		if (!supply || unit.order !== "")
			continue;
		mind.tries.set(supply, (mind.tries.get(supply) ?? 0) + 1);
		for (const job in mind.supplies)
			mind.supplies[job] = mind.supplies[job].filter(other => other.id !== supply);
	}
	mind.errands.clear();
}

/** @type {(mind: Mind, level: Level) => void} Finds work for the idle, and moves one villager to where it is needed more. */
function Employ(mind, level)
{
	reviewErrands(mind);
	const villagers = Having(mind.units, "Villager").filter(unit => !unit.holder);
	const shortfalls = findShortfalls(mind, level, villagers);
	const byNeed = () => Object.keys(shortfalls).sort((a, b) => shortfalls[b] - shortfalls[a]);
	for (const unit of villagers.filter(villager => villager.order === "").slice(0, 6))
	{
		const resource = byNeed().find(wanted => (wanted !== "stone" || shortfalls.stone > 0) && assign(mind, unit, wanted));
		if (resource)
			--shortfalls[resource];
	}

	const [scarce, , , ample] = byNeed();
	if (mind.round % 3 === 0 && shortfalls[scarce] >= 1.2 && shortfalls[ample] <= -1.2)
	{
		const spare = Least(villagers, unit =>
			unit.order === "gather" && RESOURCE_OF_JOB[unit.job ?? ""] === ample ? +(unit.job === "farm") : Infinity);
		if (spare)
			assign(mind, spare, scarce);
	}

	for (const boat of Having(mind.units, "Fisher").filter(unit => unit.order === ""))
		sendTo(mind, boat, Closest(mind.supplies.fish, Having(mind.buildings, "Dock")[0] ?? boat));
	const strays = Having(mind.units, "Herd").filter(sheep => sheep.order === "" && Distance(sheep, mind.home) > 26);
	if (strays.length > 0 && mind.round % 8 === 0)
		Send(mind, strays, "walk", { "x": mind.home.x + 11, "z": mind.home.z });
}
