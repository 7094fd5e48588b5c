/* exported Hear, Observe, ReadOptions, LookAround, Prospect, IsSurveyRound, IsDangerous */

/** Rounds between two looks at the resources and the land: in its first minutes or among islands, and otherwise. */
const [EARLY_SURVEY_ROUNDS, SURVEY_ROUNDS] = [4, 12];

/** Minutes for which a place where it was struck is defended. */
const ALARM_MINUTES = 0.25;

/** The share of its memory of enemy troops that is left after each round. */
const RECALL = 0.99;

/** @type {(mind: Mind) => boolean} */
function IsSurveyRound(mind)
{
	return (mind.round - 1) % (mind.round < 300 || mind.naval ? EARLY_SURVEY_ROUNDS : SURVEY_ROUNDS) === 0;
}

/** @type {(mind: Mind, event: WorldEvent) => void} The log holds every player's events, and it heeds only its own. */
function Hear(mind, { type, data })
{
	if (type === "attacked" && data.player === mind.player && data.by > 0 && !Kind(data.template).classes.has("Military"))
		mind.alarms.push({ "x": data.x, "z": data.z, "until": Minutes() + ALARM_MINUTES });
	else if (type === "renamed" && mind.wave.includes(data.from))
		mind.wave.push(data.to);
	else if (type === "diplomacy" && data.to === mind.player && data.stance === "enemy" && !mind.enemies.includes(data.from))
		mind.commands.push({ "type": "diplomacy", "to": data.from, "stance": "enemy" });
}

/** @type {(mind: Mind) => void} Looks at what it owns. */
function Observe(mind)
{
	++mind.round;
	mind.status = World.Ask("GetStatus", mind.player);
	mind.purse = { ...mind.status.resources };
	Object.assign(mind, World.Ask("GetForces", mind.player));
	const { x, z } = Having(mind.buildings, "TownCentre")[0] ?? mind.buildings[0] ?? mind.units[0] ?? mind.home;
	mind.home = { x, z };
	mind.alarms = mind.alarms.filter(alarm => alarm.until > Minutes());
	mind.tally = new Map();
	for (const thing of [...mind.units, ...mind.buildings])
		Tally(mind, thing.template = Kind(thing.template).name);
	for (const id of mind.buildings.flatMap(building => building.queue ?? []))
		if (id.startsWith("units/"))
			Tally(mind, id);
}

/** @type {(mind: Mind) => void} */
function ReadOptions(mind)
{
	if (mind.round % 3 !== 1)
		return;
	const makers = new Map([...mind.buildings.filter(building => building.finished), ...Having(mind.units, "Villager")].map(({ template, id }) =>
		[template, id]));
	const { build, train, research } = World.Ask("GetOptions", mind.player, [...makers.values()]);
	/** @type {(options: any[]) => Option[]} */
	const open = options => options.filter(option => !option.locked)
		.map(({ id, cost, age, building, advancesTo, upgrades, affects }) => ({ id, cost, age, building, advancesTo, upgrades, affects }));
	mind.options = { "build": open(build), "train": open(train), "research": open(research) };
}

/** @type {(mind: Mind) => void} Looks at what its enemies own, as far as it sees or remembers it. */
function LookAround(mind)
{
	/** @type {(things: Thing[]) => Thing[]} */
	const note = things => things.map(({ id, template, x, z }) => ({ id, "template": Kind(template).name, x, z }))
		.filter(thing => !Is(thing, "Overlooked"));
	if (mind.round % 4 === 1)
	{
		const { players } = World.Ask("GetMatch");
		mind.enemies = players.filter((/** @type {any} */ other) => other.state === "active" && players[mind.player].stances[other.id] === "enemy")
			.map((/** @type {any} */ other) => other.id);
		const remembered = World.Ask("GetRemembered", mind.player, true).filter((/** @type {any} */ memory) => mind.enemies.includes(memory.owner));
		mind.targets = note([...World.Ask("GetInSight", mind.player, mind.enemies, "buildings"), ...remembered]);
	}
	mind.foes = note(World.Ask("GetInSight", mind.player, mind.enemies, "units"));
	for (const name of ["Cavalry", "Archer", "Infantry", "Warship"])
		mind.seen[name] = Math.max(Having(mind.foes, name).length, (mind.seen[name] ?? 0) * RECALL);
}

/** @type {(mind: Mind) => void} Looks for the resources and relics on the ground that it has explored. */
function Prospect(mind)
{
	if (!IsSurveyRound(mind))
		return;
	mind.supplies = { "wood": [], "gold": [], "stone": [], "forage": [], "meat": [], "fish": [], "relic": [] };
	const { count, entity, owner, template, names, x, z } = World.Survey(mind.player);
	/** @type {{ name: string, list: Thing[] | undefined }[]} */
	const sorts = [];
	/** @type {(traits: Traits) => { name: string, list: Thing[] | undefined }} */
	const sort = ({ name, classes, job }) => ({ name, "list": mind.supplies[classes.has("Relic") ? "relic" : classes.has("Wild") ? "" : job ?? ""] });
	for (let row = 0; row < count; ++row)
		if (owner[row] === 0 || owner[row] === mind.player)
		{
			const { name, list } = sorts[template[row]] ??= sort(Kind(names[template[row]]));
			list?.push({ "id": entity[row], "template": name, "x": x[row], "z": z[row] });
		}
}

/** @type {(mind: Mind) => (place: Place) => boolean} Makes a test for places under enemy arrows, or near enemy soldiers. */
function IsDangerous(mind)
{
	const dangers = [...mind.targets.filter(target => Kind(target.template).shoots), ...Having(mind.foes, "Military")
		.filter(foe => !Is(foe, "Scout")).slice(0, 12)];
	return place => dangers.some(danger => Distance(danger, place) < 40);
}
