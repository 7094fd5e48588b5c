/* exported Recruit, Soldiers */

/** The buildings that train its soldiers, in the order in which it adds them. */
const PRODUCERS = ["Range", "Stable", "Barracks", "Stable", "Range", "Barracks", "Stable", "Range", "Workshop", "Barracks"];

/** @type {Record<string, number>} The share of its army that it wants of each class. */
const MIX = { "Heavy": 0.34, "Bow": 0.3, "Sword": 0.16, "Spear": 0.06, "Javelin": 0.04, "Unique": 0.12, "Ram": 0.09, "Trebuchet": 0.04 };

/** @type {Record<string, string>} What beats each class of enemy. */
const COUNTERS = { "Cavalry": "Spear", "Archer": "Javelin", "Infantry": "Bow" };

/** @type {(mind: Mind) => Unit[]} Its army on land. The scout keeps to scouting. */
function Soldiers(mind)
{
	return mind.units.filter(unit => Is(unit, "Military") && !Is(unit, "Ship") && !Is(unit, "Scout"));
}

/** @type {(mind: Mind, level: Level) => Record<string, number>} */
function chooseMix(mind, level)
{
	const mix = { ...MIX };
	const seen = Object.keys(COUNTERS).reduce((sum, name) => sum + mind.seen[name], 0);
	if (level.counters && seen > 4)
		for (const name in COUNTERS)
			mix[COUNTERS[name]] += 0.25 * mind.seen[name] / seen;
	if (mind.supplies.gold.length === 0 && mind.status.resources.gold < 100)
		mix.Spear = mix.Javelin = 1;
	return mix;
}

/** @type {(mind: Mind, level: Level) => void} Spends what is left on soldiers, their buildings and their research. */
function Recruit(mind, level)
{
	const { age, population, cap } = mind.status;
	const army = Soldiers(mind);
	/** @type {(template: string) => Place | undefined} */
	const atFront = template => FindSite(mind, template, Front(mind), 40);
	if (mind.naval)
		RaiseFleet(mind, level);

	const wanted = PRODUCERS.slice(0, level.producers[age - 1]);
	const lacking = wanted.find((name, index) => CountOf(mind, name) < wanted.slice(0, index + 1).filter(other => other === name).length);
	if (lacking)
		Build(mind, lacking, atFront);
	if (CountOf(mind, "Monk") < Math.min(level.monks, mind.supplies.relic.length))
		Train(mind, FindOption(mind.options.train, "Monk"));
	if (age > 1 && CountOf(mind, "Scout") === 0 && mind.targets.length === 0 && !mind.naval)
		Train(mind, FindOption(mind.options.train, "Scout"));

	if (level.studies && !mind.threatened && age > 1)
		for (const option of mind.options.research)
		{
			const served = army.filter(unit =>
				option.affects?.some(names => names.split("+").every(name => Is(unit, name))) || unit.template in (option.upgrades ?? {}));
			if (served.length >= (age > 2 ? 4 : 8))
				Study(mind, option, served.length >= 12 && age > 2);
		}

	// The last places are kept for the ships that the army cannot do without.
	const room = cap - population - (mind.naval ? Math.max(0, level.transports - CountOf(mind, "Transport")) : 0);
	const most = level.soldiers[age - 1] + (mind.threatened ? 12 : 0);
	const mix = chooseMix(mind, level);
	const counts = Object.fromEntries(Object.keys(mix).map(name => [name, CountOf(mind, name)]));
	const enlisted = CountOf(mind, "Military") - CountOf(mind, "Scout") - CountOf(mind, "Warship");
	for (let added = 0; added < Math.min(5, most - enlisted, room - (enlisted - army.length)); ++added)
	{
		const name = Object.keys(mix).filter(each => counts[each] < 2 * mix[each] * (enlisted + 8) - 1 || age < 3)
			.sort((a, b) => (counts[a] + 1) / mix[a] - (counts[b] + 1) / mix[b])
			.find(each => Train(mind, FindOption(mind.options.train, each), each === "Ram" && enlisted > 12 && counts.Ram < 2));
		if (!name)
			break;
		++counts[name];
	}
}
