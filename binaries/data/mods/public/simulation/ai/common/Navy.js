/* exported RaiseFleet, Sail */

/** Minutes that the fleet waits for its passengers, and that a crossing may take. */
const [LOADING_MINUTES, CROSSING_MINUTES] = [0.8, 2.5];

/** @type {(mind: Mind, wanted: (region: number) => boolean) => Place[]} */
function listShores(mind, wanted)
{
	const chart = /** @type {Chart} */ (mind.chart);
	return chart.shores.filter(tile => wanted(chart.regions[tile])).map(tile => PlaceOfTile(chart, tile));
}

/** @type {(mind: Mind, template: string) => Place | undefined} It tries a few stretches of shore in each round, those towards the enemy first. */
function findHarbour(mind, template)
{
	const front = Front(mind);
	const shores = listShores(mind, region => region === mind.chart?.homeland).sort((a, b) => Distance(a, front) - Distance(b, front));
	for (const shore of shores.slice(8 * (mind.round % 4)).slice(0, 8))
		for (const [dx, dz] of [[1, 0], [-1, 0], [0, 1], [0, -1]])
		{
			const site = World.Ask("GetPlacement", mind.player, template, shore.x + dx * TILE, shore.z + dz * TILE);
			if (!site.reason)
				return site;
		}
	return undefined;
}

/** @type {(mind: Mind, level: Level) => void} */
function RaiseFleet(mind, level)
{
	const { age } = mind.status;
	if (CountOf(mind, "Dock") === 0 && CountOf(mind, "Villager") >= 14)
		Build(mind, "Dock", template => findHarbour(mind, template), { "saves": true });
	/** @type {(name: string, count: number, saves: boolean) => boolean} */
	const keep = (name, count, saves) => CountOf(mind, name) < count && Train(mind, FindOption(mind.options.train, name), saves);
	keep("Transport", Math.min(level.transports, Math.ceil(Soldiers(mind).length / 10)), mind.wave.length > 0);
	keep("Warship", age < 3 ? 1 : level.warships + Math.min(level.warships, Math.floor(mind.seen.Warship)), CountOf(mind, "Warship") === 0);
	if (mind.seen.Warship < 1)
		keep("Fisher", Math.min(level.fishers, mind.supplies.fish.length), false);
}

/** @type {(mind: Mind, from: number) => Place | undefined} A beach near the enemy, out of reach of its arrows if there is one. */
function chooseLanding(mind, from)
{
	const chart = /** @type {Chart} */ (mind.chart);
	const promising = new Set([...chart.edges.map(tile => chart.regions[tile]), ...mind.targets.map(target => RegionAt(chart, target))]);
	const enemy = GuessEnemy(mind);
	const isDangerous = IsDangerous(mind);
	return Least(listShores(mind, region => region !== from && region !== chart.homeland && promising.has(region)), beach =>
		Distance(beach, enemy) + (isDangerous(beach) ? 60 : 0) + 30 * Math.random());
}

/** @type {(mind: Mind, transports: Unit[]) => void} Carries the attackers who have nothing to attack where they are. */
function runFerry(mind, transports)
{
	const chart = /** @type {Chart} */ (mind.chart);
	const { ferry } = mind;
	const army = Soldiers(mind);
	const aboard = army.filter(unit => transports.some(ship => ship.id === unit.holder));
	const waiting = army.filter(unit => unit.order === "" && !unit.holder && mind.wave.includes(unit.id) && !mind.targets.some(target =>
		CanWalkTo(mind, unit, target)));

	if (ferry.phase === "idle" && (waiting.length >= 4 || aboard.length > 0))
	{
		const leader = Closest(waiting, mind.home) ?? mind.home;
		const region = RegionAt(chart, leader);
		const quay = Least(listShores(mind, other => other === region), shore =>
			Distance(shore, leader) + 40 * Math.random() + (mind.buildings.some(building => Distance(building, shore) < 14) ? 80 : 0));
		if (!quay || !chooseLanding(mind, region))
			return;
		Object.assign(ferry, { "phase": "load", "until": Minutes() + CROSSING_MINUTES, quay });
		Send(mind, transports, "walk", quay);
		Send(mind, waiting.filter(unit => RegionAt(chart, unit) === region), "walk", quay);
	}
	else if (ferry.phase === "load" && ferry.quay)
	{
		const { quay } = ferry;
		const passengers = waiting.filter(unit => RegionAt(chart, unit) === RegionAt(chart, quay));
		for (const ship of transports.filter(transport => Distance(transport, quay) < 30))
		{
			const seats = Kind(ship.template).seats - army.filter(unit => unit.holder === ship.id || unit.target === ship.id).length;
			Send(mind, passengers.splice(0, Math.max(0, seats)), "garrison", { "target": ship.id });
			ferry.until = Math.min(ferry.until, Minutes() + LOADING_MINUTES);
		}
		const coming = army.some(unit => unit.order === "garrison" || unit.order === "walk") || transports.some(ship => ship.order === "walk");
		if (coming && Minutes() < ferry.until)
			return;
		const landing = chooseLanding(mind, RegionAt(chart, quay));
		Object.assign(ferry, { "phase": landing && aboard.length > 0 ? "sail" : "idle", "until": Minutes() + CROSSING_MINUTES });
		Send(mind, army.filter(unit => unit.order === "garrison"), "stop", {});
		if (landing && aboard.length > 0)
		{
			Send(mind, transports.filter(ship => aboard.some(unit => unit.holder === ship.id)), "unload-at", landing);
			Send(mind, Having(mind.units, "Warship"), "attack-move", landing);
		}
	}
	else if (ferry.phase === "sail")
	{
		const laden = transports.filter(ship => aboard.some(unit => unit.holder === ship.id));
		for (const ship of laden.filter(transport => transport.order === ""))
		{
			const beach = Least(listShores(mind, region => region !== chart.homeland), shore => Distance(shore, ship) + 40 * Math.random());
			if (beach)
				Send(mind, [ship], "unload-at", beach);
		}
		if (laden.length === 0 || Minutes() > ferry.until)
			ferry.phase = "idle";
	}
}

/** @type {(mind: Mind, level: Level) => void} */
function Sail(mind, level)
{
	if (!mind.naval)
		return;
	const chart = /** @type {Chart} */ (mind.chart);
	const transports = Having(mind.units, "Transport");
	if (transports.length > 0)
		runFerry(mind, transports);

	const warships = Having(mind.units, "Warship").filter(ship => ship.order === "");
	if (warships.length === 0)
		return;
	const hostile = Minutes() >= level.peaceMinutes;
	const prey = Closest([...Having(mind.foes, "Ship"), ...hostile && warships.length > 2 ? Having(mind.targets, "Dock") : []], warships[0]);
	if (prey && (hostile || Distance(prey, mind.home) < 140))
		Send(mind, warships, "attack-move", { "x": prey.x, "z": prey.z });
	else
		Explore(mind, [warships[0]], chart.sea, "walk");
}
