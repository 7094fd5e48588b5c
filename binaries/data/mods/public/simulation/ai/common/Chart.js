/* exported DrawChart, FinishChart, TileOf, PlaceOfTile, RegionAt, COVER */

/**
 * The explored part of the map, tile by tile.
 * @typedef {object} Chart
 * @property {number} size
 * @property {Uint8Array} cover - One of COVER.
 * @property {Int16Array} regions - Tiles that can be walked between share a number above 0; those of one sea, a number below.
 * @property {number} homeland - The region of its home.
 * @property {number} sea - The largest that touches it, or 0.
 * @property {number[]} edges - A sample of the tiles next to unexplored ones.
 * @property {number[]} shores - A sample of the land tiles by that sea.
 */

/** How many of each job it keeps in mind, the nearest to home first. */
const MOST_SUPPLIES = 160;

const COVER = { "UNKNOWN": 0, "LAND": 1, "FORD": 2, "WATER": 3, "BLOCKED": 4 };

/** @type {Uint8Array | undefined} The ground never changes. It is read only where the player has explored. */
let ground;

/** @returns {Uint8Array} */
function readGround()
{
	const { kinds, kindNames } = /** @type {Ground} */ (World.GetGround());
	/** @type {Record<string, number>} */
	const special = { "water": COVER.WATER, "shallows": COVER.FORD, "rock": COVER.BLOCKED };
	const covers = kindNames.map(name => special[name] ?? COVER.LAND);
	const read = new Uint8Array(kinds.length);
	for (let tile = 0; tile < read.length; ++tile)
		read[tile] = covers[kinds[tile]];
	return read;
}

/** @type {(chart: Chart, place: Place) => number} */
function TileOf({ size }, { x, z })
{
	return Math.min(size - 1, Math.floor(z / TILE)) * size + Math.min(size - 1, Math.floor(x / TILE));
}

/** @type {(chart: Chart, tile: number) => Place} */
function PlaceOfTile({ size }, tile)
{
	return { "x": (tile % size + 0.5) * TILE, "z": (Math.floor(tile / size) + 0.5) * TILE };
}

/** @type {(chart: Chart, place: Place) => number} The land there or next to it, or 0. */
function RegionAt(chart, place)
{
	const { regions, size } = chart;
	const tile = TileOf(chart, place);
	return regions[tile] > 0 ? regions[tile] :
		Math.max(0, regions[tile - 1] || 0, regions[tile + 1] || 0, regions[tile - size] || 0, regions[tile + size] || 0);
}

/** @type {(chart: Chart) => Map<number, number>} Numbers the regions, notes their edges, and gives the size of each sea. */
function findRegions({ size, cover, regions, edges })
{
	const seas = new Map();
	const queue = new Int32Array(cover.length);
	for (let first = 0, count = 0; first < cover.length; ++first)
	{
		if (regions[first] !== 0 || cover[first] === COVER.UNKNOWN || cover[first] === COVER.BLOCKED)
			continue;
		const wet = cover[first] === COVER.WATER;
		const region = regions[first] = wet ? -++count : ++count;
		let end = 1;
		queue[0] = first;
		for (let at = 0, met = 0; at < end; ++at)
		{
			const tile = queue[at];
			for (let side = 0; side < 4; ++side)
			{
				const next = side < 2 ? tile + 2 * side - 1 : tile + (2 * side - 5) * size;
				if (next < 0 || next >= cover.length || side < 2 && (side === 0 ? tile : next) % size === 0 || regions[next] !== 0)
					continue;
				if (cover[next] === COVER.UNKNOWN)
				{
					if (met++ % 6 === 0)
						edges.push(tile);
				}
				else if (cover[next] !== COVER.BLOCKED && (cover[next] === COVER.WATER) === wet)
				{
					regions[next] = region;
					queue[end++] = next;
				}
			}
		}
		if (wet)
			seas.set(region, end);
	}
	return seas;
}

/** @type {(chart: Chart, seas: Map<number, number>) => void} */
function findShores(chart, seas)
{
	const { size, regions } = chart;
	const coast = [];
	for (let tile = size; tile < regions.length - size && seas.size > 0; ++tile)
	{
		const sea = regions[tile] > 0 ? Math.min(regions[tile - 1], regions[tile + 1], regions[tile - size], regions[tile + size]) : 0;
		if (sea < 0)
			coast.push([tile, sea]);
	}
	chart.sea = Least(coast, ([tile, sea]) => regions[tile] === chart.homeland ? -(seas.get(sea) ?? 0) : Infinity)?.[1] ?? 0;
	chart.shores = coast.filter(([, sea], index) => sea === chart.sea && index % 2 === 0).map(([tile]) => tile);
}

/** @type {(mind: Mind) => void} Half of the work, which is too much for one tick. */
function DrawChart(mind)
{
	if (!IsSurveyRound(mind))
		return;
	const covers = ground ??= readGround();
	const size = Math.round(Math.sqrt(covers.length));
	const sight = World.GetSight(mind.player);
	const cover = new Uint8Array(covers.length);
	for (let z = 0; z < size; ++z)
		for (let x = 0, corner = z * (size + 1); x < size; ++x, ++corner)
			if (sight[corner] !== 0 || sight[corner + size + 2] !== 0)
				cover[z * size + x] = covers[z * size + x];

	/** @type {Chart} */
	const chart = mind.chart = { size, cover, "regions": new Int16Array(cover.length), "homeland": 0, "sea": 0, "edges": [], "shores": [] };
	const { supplies } = mind;
	for (const job of ["wood", "gold", "stone", "forage"])
		for (const supply of supplies[job])
			cover[TileOf(chart, supply)] = COVER.BLOCKED;
	mind.seas = findRegions(chart);
}

/** @type {(mind: Mind) => void} The other half. It also drops the supplies that its villagers could not walk up to. */
function FinishChart(mind)
{
	const { chart, seas, supplies } = mind;
	if (!chart || !seas)
		return;
	mind.seas = null;
	chart.homeland = RegionAt(chart, mind.home);
	findShores(chart, seas);

	for (const job in supplies)
		supplies[job] = supplies[job]
			.filter(supply => (job === "fish" ? chart.regions[TileOf(chart, supply)] === chart.sea : RegionAt(chart, supply) === chart.homeland) &&
				(mind.tries.get(supply.id) ?? 0) < 2)
			.map(supply => ({ supply, "way": Distance(supply, mind.home) })).sort((a, b) => a.way - b.way).slice(0, MOST_SUPPLIES)
			.map(({ supply }) => supply);

	// That a map is one of islands is in its description, for anybody to read.
	mind.naval = chart.sea !== 0 && !mind.targets.some(target => !Is(target, "Dock") && RegionAt(chart, target) === chart.homeland) &&
		(World.GetSettings().Naval === true || !chart.edges.some(tile => chart.regions[tile] === chart.homeland));
}
