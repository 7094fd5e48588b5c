/* exported Fight, CanWalkTo */

/** Metres from its buildings within which an enemy is a threat. */
const PERIMETER = 34;

/** @type {(mind: Mind, from: Place, to: Place) => boolean} On islands, two explored patches that lie close together are taken for one. */
function CanWalkTo(mind, from, to)
{
	const chart = /** @type {Chart} */ (mind.chart);
	const [here, there] = [RegionAt(chart, from), RegionAt(chart, to)];
	return !mind.naval || here === there || here !== chart.homeland && there !== chart.homeland && Distance(from, to) < 70;
}

/** @type {(mind: Mind, army: Unit[]) => void} Goes for intruders, or to where it was struck, and rings the bell if they are too many. */
function defend(mind, army)
{
	const intruders = mind.foes.filter(foe => !Is(foe, "Ship") && mind.buildings.some(building => Distance(building, foe) < PERIMETER));
	const raiders = Having(intruders, "Military");
	const trouble = Closest(intruders, mind.home) ?? mind.alarms.find(alarm =>
		RegionAt(/** @type {Chart} */ (mind.chart), alarm) === mind.chart?.homeland);
	const guards = army.filter(unit => !mind.wave.includes(unit.id));
	mind.threatened = raiders.length > 1 || raiders.some(raider => !Is(raider, "Scout"));

	const inTown = raiders.filter(raider => Distance(raider, mind.home) < PERIMETER).length;
	const ring = mind.status.bell ? inTown > 0 : inTown >= 3 && inTown > guards.length;
	if (ring !== mind.status.bell)
		mind.commands.push({ "type": "bell", ring });
	if (!trouble)
		return;
	if (raiders.length > guards.length + 5)
		mind.wave = Ids(army.filter(unit => mind.wave.includes(unit.id) && (Distance(unit, trouble) > 160 || !CanWalkTo(mind, unit, trouble))));
	const free = army.filter(unit => !mind.wave.includes(unit.id) && !Is(unit, "Siege") && CanWalkTo(mind, unit, trouble) &&
		Distance(unit, trouble) > 12 && (unit.order === "" || unit.order === "walk" || unit.order === "attack-move" && mind.round % 6 === 0));
	Send(mind, free.sort((a, b) => Distance(a, trouble) - Distance(b, trouble)).slice(0, 4 + 3 * intruders.length), "attack-move",
		{ "x": trouble.x, "z": trouble.z });
}

/** @type {(mind: Mind, units: Unit[]) => void} Sends some who stand together at the nearest enemy that it knows of, or to look for one. */
function press(mind, units)
{
	const chart = /** @type {Chart} */ (mind.chart);
	const [first] = units;
	/** @type {(thing: Thing) => number} */
	const weigh = thing => Is(thing, "Ship") || !CanWalkTo(mind, first, thing) ? Infinity :
		Distance(first, thing) + (Is(thing, "Wonder") ? -1000 : Is(thing, "Vital") ? 0 : 50);
	const building = Least(mind.targets, weigh);
	const target = Least([...building ? [building] : [], ...mind.foes], weigh);
	if (!target)
	{
		// With nothing left to explore, whoever is left is hiding in the fog.
		const region = RegionAt(chart, first);
		const tile = Math.floor(Math.random() * chart.regions.length);
		if (!Explore(mind, units.slice(0, 8), region, "attack-move") && !mind.naval && chart.regions[tile] === region)
			Send(mind, units.slice(0, 4), "attack-move", PlaceOfTile(chart, tile));
		return;
	}
	// One that is idle again at once cannot get there. An outright attack has it break through what is in the way.
	const direct = units.filter(unit => building && Distance(unit, building) < 90 && Is(unit, "Siege") || mind.stalled.includes(unit.id));
	Send(mind, direct, "attack", { "target": (building ?? target).id });
	Send(mind, units.filter(unit => !direct.includes(unit)), "attack-move", { "x": target.x, "z": target.z });
}

/** @type {(mind: Mind, level: Level, army: Unit[]) => void} */
function attack(mind, level, army)
{
	const { age, population, cap } = mind.status;
	const out = army.filter(unit => mind.wave.includes(unit.id));
	const reserve = army.filter(unit => !mind.wave.includes(unit.id));
	// The longer a match runs, the less it waits for, so that one whose mines are spent still ends.
	const needed = Math.min(level.wave[age - 1], Math.max(6, 70 - Minutes()));
	const ready = reserve.length >= (out.length >= needed / 2 ? Math.min(8, needed) : needed) || population >= cap - 4 && reserve.length > 4;
	mind.wave = Ids(out);
	if (ready && !mind.threatened && Minutes() >= level.peaceMinutes && mind.enemies.length > 0)
		mind.wave = Ids(army);
	else if (mind.round % 8 === 0)
	{
		const front = Front(mind);
		Send(mind, reserve.filter(unit => unit.order === "" && Distance(unit, front) > 30 && mind.alarms.length === 0), "attack-move", front);
	}

	let idle = army.filter(unit => mind.wave.includes(unit.id) && unit.order === "" && !unit.holder &&
		(!mind.naval || RegionAt(/** @type {Chart} */ (mind.chart), unit) !== mind.chart?.homeland));
	const found = idle;
	for (let groups = 0; groups < 3 && idle.length > 0; ++groups)
	{
		const first = idle[mind.round % idle.length];
		press(mind, idle.filter(unit => Distance(unit, first) < 50));
		idle = idle.filter(unit => Distance(unit, first) >= 50);
	}
	mind.stalled = Ids(found.filter(unit => unit.order === "attack-move"));
}

/** @type {(mind: Mind) => void} */
function directMonks(mind)
{
	const monastery = Having(mind.buildings, "Monastery").find(building => building.finished);
	const isDangerous = IsDangerous(mind);
	for (const monk of Having(mind.units, "Monk").filter(unit => unit.order === "" && !unit.holder))
	{
		const foe = Least(mind.foes, other => Is(other, "Cavalry") && Distance(other, monk) < 36 ? Distance(other, monk) : Infinity);
		const relic = Closest(mind.supplies.relic.filter(other => !isDangerous(other) && !mind.units.some(unit => unit.target === other.id)), monk);
		if (monk.relic && monastery)
			Send(mind, [monk], "store-relic", { "target": monastery.id });
		else if (!monk.relic && (foe || relic && monastery))
			Send(mind, [monk], foe ? "convert" : "take-relic", { "target": (foe ?? relic)?.id });
	}
}

/** @type {(mind: Mind, army: Unit[]) => boolean} */
function isBeaten(mind, army)
{
	const villagers = Having(mind.units, "Villager").length;
	const centre = Having(mind.buildings, "TownCentre").some(building => building.finished);
	const invaders = Having(mind.foes, "Military").length;
	return !centre && villagers === 0 && army.length < 3 || invaders >= 8 + 3 * army.length && (!centre || villagers < 4) && villagers < 20;
}

/** @type {(mind: Mind, level: Level) => void} */
function Fight(mind, level)
{
	const army = Soldiers(mind);
	// A scenario may have given it nothing but soldiers to begin with.
	if (Minutes() > 5 && isBeaten(mind, army))
		return void mind.commands.push({ "type": "resign" });
	defend(mind, army.filter(unit => !unit.holder));
	attack(mind, level, army);
	directMonks(mind);
	for (const scout of Having(mind.units, "Scout").filter(unit => unit.order === "" && !unit.holder))
	{
		mind.commands.push({ "type": "stance", "entities": [scout.id], "stance": "passive" });
		if (!Explore(mind, [scout], RegionAt(/** @type {Chart} */ (mind.chart), scout), "walk"))
			mind.commands.pop();
	}
	const king = Having(mind.units, "King").find(unit => !unit.holder && unit.order === "");
	const keep = king && Closest(mind.buildings.filter(building => building.finished && Kind(building.template).seats > 0), king);
	if (king && keep)
		Send(mind, [king], "garrison", { "target": keep.id });
}
