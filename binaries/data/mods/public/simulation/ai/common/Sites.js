/* exported Build, FindOption, FindSite, CountOf, Tally */

/** Tiles about a town centre that are kept for farms. */
const FARMLAND = 8;

/** @type {(options: Option[], name: string) => Option | undefined} The first whose template has that class. */
function FindOption(options, name)
{
	return options.find(option => Kind(option.id).classes.has(name));
}

/** @type {(mind: Mind, name: string) => number} Its units and buildings of a class, with those that are being made. */
function CountOf(mind, name)
{
	let count = 0;
	for (const [template, number] of mind.tally)
		if (Kind(template).classes.has(name))
			count += number;
	return count;
}

/** @type {(mind: Mind, template: string) => void} */
function Tally(mind, template)
{
	mind.tally.set(template, (mind.tally.get(template) ?? 0) + 1);
}

/** @type {(chart: Chart, x: number, z: number, tiles: number, margin: number) => boolean} From the corner tile. The margin must not be blocked. */
function isClear({ size, cover, regions, homeland }, x, z, tiles, margin)
{
	if (x < 1 || z < 1 || x + tiles >= size || z + tiles >= size || regions[z * size + x] !== homeland)
		return false;
	for (let j = z - margin; j < z + tiles + margin; ++j)
		for (let i = x - margin; i < x + tiles + margin; ++i)
			if (cover[j * size + i] !== COVER.LAND)
				return false;
	return true;
}

/**
 * The free site nearest to a place. Lanes are left between buildings, so that it never walls itself in; farms can be walked over.
 * @type {(mind: Mind, template: string, near: Place, rings: number) => Place | undefined}
 */
function FindSite(mind, template, near, rings)
{
	const chart = /** @type {Chart} */ (mind.chart);
	const { tiles, classes, drops } = Kind(template);
	const farm = classes.has("Farm");
	const isDangerous = IsDangerous(mind);
	const [x0, z0] = [Math.round(near.x / TILE - tiles / 2), Math.round(near.z / TILE - tiles / 2)];
	// By where its corner would be, from the corner of the search.
	const side = 2 * rings + 1;
	const crowded = new Uint8Array(side * side);
	for (const building of mind.buildings)
	{
		const other = Kind(building.template);
		const gap = farm || other.classes.has("Farm") ? 0 : other.classes.has("TownCentre") && drops.length === 0 ? FARMLAND - 2 : 1;
		const [left, bottom] = [building.x / TILE - other.tiles / 2 - x0 + rings, building.z / TILE - other.tiles / 2 - z0 + rings].map(Math.round);
		for (let j = Math.max(0, bottom - tiles - gap + 1); j < Math.min(side, bottom + other.tiles + gap); ++j)
			for (let i = Math.max(0, left - tiles - gap + 1); i < Math.min(side, left + other.tiles + gap); ++i)
				crowded[j * side + i] = 1;
	}
	for (let ring = 0, asked = 0; ring <= rings && asked < 30; ++ring)
	{
		const sites = [];
		for (let dz = -ring; dz <= ring; ++dz)
			for (let dx = -ring; dx <= ring; dx += Math.abs(dz) === ring ? 1 : 2 * ring)
			{
				if (crowded[(dz + rings) * side + dx + rings] || !isClear(chart, x0 + dx, z0 + dz, tiles, farm ? 0 : 1))
					continue;
				const [x, z] = [(x0 + dx + tiles / 2) * TILE, (z0 + dz + tiles / 2) * TILE];
				if (!isDangerous({ x, z }))
					sites.push({ x, z });
			}
		for (const site of sites.sort((a, b) => Distance(a, near) - Distance(b, near)))
			if (++asked && !World.Ask("GetPlacement", mind.player, template, site.x, site.z).reason)
				return site;
	}
	return undefined;
}

/**
 * Lays a building of a class, if it may, can pay, and has a site and builders.
 * @type {(mind: Mind, name: string, findSite: (template: string) => Place | undefined, how?: { saves?: boolean, crew?: number, by?: Unit
 * }) => boolean}
 */
function Build(mind, name, findSite, { saves = false, crew = 1, by } = {})
{
	const option = FindOption(mind.options.build, name);
	if (!option || mind.cramped[name] > mind.round || !Spend(mind, option.cost, saves))
		return false;
	const site = findSite(option.id);
	const hands = site && (by ? [by] : FindHands(mind, site, crew));
	if (!site || !hands?.length)
	{
		mind.cramped[name] = mind.round + (name === "Dock" ? 1 : 6);
		for (const resource in option.cost)
			mind.purse[resource] += option.cost[resource];
		return false;
	}
	Send(mind, hands, "build", { "template": option.id, "x": site.x, "z": site.z });
	Tally(mind, option.id);
	mind.buildings.push({ "id": 0, "template": option.id, "x": site.x, "z": site.z, "finished": false, "health": 0 });
	return true;
}

/** @type {(mind: Mind, place: Place, count: number) => Unit[]} The villagers who are best spared for work there. */
function FindHands(mind, place, count)
{
	/** @type {(unit: Unit) => number} */
	const loss = unit => Distance(unit, place) + (unit.order === "" ? 0 : unit.job === "wood" ? 20 : 70);
	return Having(mind.units, "Villager").filter(unit => !unit.holder && (unit.order === "" || unit.order === "gather"))
		.sort((a, b) => loss(a) - loss(b)).slice(0, count);
}
