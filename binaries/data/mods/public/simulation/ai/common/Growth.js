/* exported Develop, Train, Study, IsShortOfAge */

/** Metres from a drop site beyond which a supply wants a camp of its own. */
const CAMP_RANGE = 22;

/** The buildings that it raises for the next age, in each age. */
const LANDMARKS = [["LumberCamp", "Mill", "Barracks"], ["Smithy", "Range", "Stable", "Market"], ["Workshop", "Monastery", "University"], []];

/** @type {(mind: Mind, option: Option | undefined, saves?: boolean) => boolean} At a building that has little to do. */
function Train(mind, option, saves = false)
{
	const producer = option && Least(mind.buildings, ({ template, finished, queue }) =>
		template === Kind(option.id).at && finished && queue && queue.length < 2 && queue.every(id => id.startsWith("units/")) ? queue.length :
			Infinity);
	if (!option || !producer || mind.status.population >= mind.status.housing || !Spend(mind, option.cost, saves))
		return false;
	producer.queue?.push(option.id);
	Tally(mind, option.id);
	mind.commands.push({ "type": "train", "entities": [producer.id], "template": option.id });
	return true;
}

/** @type {(mind: Mind, option: Option, saves?: boolean) => void} */
function Study(mind, option, saves = false)
{
	const school = Least(mind.buildings, ({ template, finished, queue }) =>
		template === option.building && finished && queue?.every(id => id.startsWith("units/")) ? queue.length : Infinity);
	if (!school || !Spend(mind, option.cost, saves))
		return;
	school.queue?.push(option.id);
	mind.options.research = mind.options.research.filter(other => other !== option);
	mind.commands.push({ "type": "research", "entities": [school.id], "technology": option.id });
}

/** @type {(mind: Mind, level: Level) => number} How many villagers it wants now. */
function wantedVillagers({ status, naval }, level)
{
	return Math.min(level.villagers[status.age - 1], Math.floor(status.cap * (naval ? 0.3 : 0.48)));
}

/** @type {(mind: Mind, level: Level) => boolean} Whether it has about the villagers for the next age, and may go on to it. */
function IsShortOfAge(mind, level)
{
	return mind.status.age < level.lastAge && CountOf(mind, "Villager") >= wantedVillagers(mind, level) - 3 &&
		!mind.status.researching.some((/** @type {any} */ study) => study.advancesTo);
}

/** @type {(mind: Mind, resource: string, job: string, name: string) => void} Builds a camp by the nearest good supply, if no drop site serves one. */
function keepCamp(mind, resource, job, name)
{
	// Once it has a camp there is no hurry, and it need not look in every round.
	if (mind.round % 4 !== 2 && CountOf(mind, name) > 0 && !mind.wantsCamp[job])
		return;
	mind.wantsCamp[job] = false;
	const sites = mind.buildings.filter(building => Kind(building.template).drops.includes(resource));
	const isDangerous = IsDangerous(mind);
	const supplies = mind.supplies[job].filter(supply => !isDangerous(supply));
	const enough = job === "wood" ? 5 + Math.floor(mind.status.workers.wood / 3) : 1;
	if (supplies.filter(supply => sites.some(site => Distance(site, supply) < CAMP_RANGE)).length >= enough ||
		Having(mind.buildings, name).some(camp => !camp.finished))
		return;
	const spot = supplies.find(supply => sites.every(site => Distance(site, supply) >= CAMP_RANGE) &&
		(job !== "wood" || supplies.filter(other => Distance(other, supply) < 14).length >= 5));
	if (spot)
		mind.wantsCamp[job] = !Build(mind, name, template => FindSite(mind, template, spot, 4), { "saves": true });
}

/** @type {(mind: Mind) => void} Sends builders to what nobody is building, and gives up a site that they keep failing at. */
function tendFoundations(mind)
{
	for (const site of mind.buildings.filter(building => !building.finished && building.id))
	{
		if (mind.units.some(unit => unit.target === site.id))
			continue;
		const tries = (mind.tries.get(site.id) ?? 0) + 1;
		mind.tries.set(site.id, tries);
		if (tries > 8)
			mind.commands.push({ "type": "delete", "entities": [site.id] });
		else
			Send(mind, FindHands(mind, site, 1), "repair", { "target": site.id });
	}
	const ruin = !mind.threatened && mind.purse.wood > 100 && mind.purse.stone > 50 && mind.buildings.find(building =>
		building.finished && building.health < 70 && Kind(building.template).shoots && !mind.units.some(unit => unit.target === building.id));
	if (ruin)
		Send(mind, FindHands(mind, ruin, 2), "repair", { "target": ruin.id });
}

/** @type {(mind: Mind) => void} Sells what piles up, and buys what has run out. */
function trade(mind)
{
	const { resources, prices, hasMarket } = mind.status;
	const goods = hasMarket ? Object.keys(prices) : [];
	const glut = goods.find(resource => resources[resource] > 1200 && resources.gold < 300);
	const want = goods.find(resource => resource !== "stone" && resources[resource] < 150 && resources.gold > 800 + prices[resource].buy);
	if (glut || want)
		mind.commands.push({ "type": glut ? "sell" : "buy", "resource": glut ?? want });
}

/** @type {(mind: Mind, level: Level) => void} Spends on the economy and the ages, the most pressing first. */
function Develop(mind, level)
{
	const { age, population, housing, cap, workers } = mind.status;
	const villagers = CountOf(mind, "Villager");
	/** @type {(template: string) => Place | undefined} */
	const inTown = template => FindSite(mind, template, mind.home, 40);
	const centres = Having(mind.buildings, "TownCentre");

	tendFoundations(mind);
	if (centres.length === 0)
		Build(mind, "TownCentre", inTown, { "saves": true, "crew": 5 });
	const busy = mind.buildings.filter(building => building.queue?.length).length;
	const houses = Having(mind.buildings, "House").filter(house => !house.finished).length;
	if (housing + 5 * houses < Math.min(cap, population + 2 + 3 * busy) && houses < age)
		Build(mind, "House", inTown, { "saves": true });

	const nextAge = IsShortOfAge(mind, level) && mind.options.research.find(option => option.advancesTo);
	if (nextAge && villagers >= wantedVillagers(mind, level))
		Study(mind, nextAge, !mind.threatened);
	else if (villagers < wantedVillagers(mind, level))
		Train(mind, FindOption(mind.options.train, "Villager"), true);

	if (villagers >= 7)
		keepCamp(mind, "wood", "wood", "LumberCamp");
	if (villagers >= 10 && CountOf(mind, "Mill") === 0)
	{
		const berries = Closest(mind.supplies.forage, mind.home);
		Build(mind, "Mill", template => berries && FindSite(mind, template, berries, 5) || inTown(template), { "saves": true });
	}
	for (const ore of ["gold", "stone"])
		if (workers[ore] > 0)
			keepCamp(mind, ore, ore, "MiningCamp");

	const missing = LANDMARKS[age - 1].filter(name => CountOf(mind, name) === 0);
	if (age > 1 && CountOf(mind, "Barracks") === 0)
		Build(mind, "Barracks", inTown, { "saves": true });
	else if (missing.length > 0 && (age > 1 || villagers >= wantedVillagers(mind, level)))
		Build(mind, missing[0], inTown, { "saves": LANDMARKS[age - 1].length - missing.length < (age < 3 ? 2 : 1) ||
			IsShortOfAge(mind, level) && !nextAge });

	if (age >= 3 && centres.length > 0 && centres.length < level.townCentres && !mind.naval)
	{
		const gold = Least(mind.supplies.gold, seam => centres.every(centre => Distance(centre, seam) > 60) ? Distance(seam, mind.home) : Infinity);
		Build(mind, "TownCentre", template => FindSite(mind, template, gold ?? mind.home, 20), { "crew": 3 });
	}
	if (CountOf(mind, "Castle") < level.castles)
		Build(mind, "Castle", template => FindSite(mind, template, Front(mind), 30), { "crew": 4 });
	if (level.studies && villagers >= 18 && !mind.threatened)
		for (const option of mind.options.research)
			if (option.affects?.some(name => name === "Villager" || name === "Farm") && (age > 1 || !option.cost.food))
				Study(mind, option);
	trade(mind);
}
