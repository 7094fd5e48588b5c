/* exported DrawChart, TileOf, PlaceOfTile, RegionAt, COVER */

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

// A chart is drawn seldom, and is large. Each of its loops has a function to itself, which the JIT compiles in the first call.

/** @type {(chart: Chart, covers: Uint8Array, sight: Uint8Array, z: number) => void} */
function coverRow({ size, cover }, covers, sight, z)
{
	for (let tile = z * size, corner = tile + z, end = tile + size; tile < end; ++tile, ++corner)
		if (sight[corner] !== 0 || sight[corner + size + 2] !== 0)
			cover[tile] = covers[tile];
}

/** The search that gives one region its number. */
class Flood
{
	end = 0;

	/** How many unexplored tiles it has met. */
	met = 0;

	/** @param {Chart} chart */
	constructor(chart)
	{
		this.chart = chart;
		this.queue = new Int32Array(chart.cover.length);
	}

	/** @type {(tile: number, next: number) => void} */
	Step(tile, next)
	{
		const { cover, regions, edges } = this.chart;
		if (regions[next] !== 0)
			return;
		if (cover[next] === COVER.UNKNOWN)
		{
			if (this.met++ % 6 === 0)
				edges.push(tile);
		}
		else if (cover[next] !== COVER.BLOCKED && (cover[next] === COVER.WATER) === (regions[tile] < 0))
		{
			regions[next] = regions[tile];
			this.queue[this.end++] = next;
		}
	}

	/** @param {number} tile */
	Spread(tile)
	{
		const { size } = this.chart;
		const x = tile % size;
		if (x > 0)
			this.Step(tile, tile - 1);
		if (x < size - 1)
			this.Step(tile, tile + 1);
		if (tile >= size)
			this.Step(tile, tile - size);
		if (tile < size * (size - 1))
			this.Step(tile, tile + size);
	}

	/** @type {(first: number, region: number) => number} Gives the count of its tiles. */
	Fill(first, region)
	{
		this.chart.regions[first] = region;
		this.queue[0] = first;
		this.end = 1;
		this.met = 0;
		for (let at = 0; at < this.end; ++at)
			this.Spread(this.queue[at]);
		return this.end;
	}
}

/** @type {(chart: Chart, tile: number) => number} The first from there on that is open and has no region yet, or the count of tiles. */
function nextUnnumbered({ cover, regions }, tile)
{
	let next = tile;
	while (next < cover.length && (regions[next] !== 0 || cover[next] === COVER.UNKNOWN || cover[next] === COVER.BLOCKED))
		++next;
	return next;
}

/** @type {(chart: Chart) => Map<number, number>} Numbers the regions, notes their edges, and gives the size of each sea. */
function findRegions(chart)
{
	const seas = new Map();
	const flood = new Flood(chart);
	for (let first = nextUnnumbered(chart, 0), count = 1; first < chart.cover.length; first = nextUnnumbered(chart, first), ++count)
		if (chart.cover[first] === COVER.WATER)
			seas.set(-count, flood.Fill(first, -count));
		else
			flood.Fill(first, count);
	return seas;
}

/** @type {(chart: Chart, z: number, coast: number[][]) => void} Appends each land tile that is next to a sea, with that sea. */
function listCoastOfRow({ size, regions }, z, coast)
{
	for (let tile = z * size, end = tile + size; tile < end; ++tile)
		if (regions[tile] > 0 && (regions[tile - 1] | regions[tile + 1] | regions[tile - size] | regions[tile + size]) < 0)
			coast.push([tile, Math.min(regions[tile - 1], regions[tile + 1], regions[tile - size], regions[tile + size])]);
}

/** @type {(chart: Chart, seas: Map<number, number>) => void} */
function findShores(chart, seas)
{
	const { size, regions } = chart;
	/** @type {number[][]} */
	const coast = [];
	for (let z = 1; z < size - 1 && seas.size > 0; ++z)
		listCoastOfRow(chart, z, coast);
	chart.sea = Least(coast, ([tile, sea]) => regions[tile] === chart.homeland ? -(seas.get(sea) ?? 0) : Infinity)?.[1] ?? 0;
	chart.shores = coast.filter(([, sea], index) => sea === chart.sea && index % 2 === 0).map(([tile]) => tile);
}

/** @type {(things: Thing[], place: Place) => Thing[]} No more than it keeps in mind, the nearest first. */
function keepNearest(things, place)
{
	const ways = things.map(thing => Distance(thing, place));
	// Plain numbers sort far quicker than things do.
	const limit = new Float64Array(ways).sort()[Math.min(ways.length, MOST_SUPPLIES) - 1];
	return things.filter((_, index) => ways[index] <= limit).map(thing => ({ thing, "way": Distance(thing, place) }))
		.sort((a, b) => a.way - b.way).slice(0, MOST_SUPPLIES).map(({ thing }) => thing);
}

/** @type {(mind: Mind) => void} Also drops the supplies that its villagers could not walk up to. */
function DrawChart(mind)
{
	if (!IsSurveyRound(mind))
		return;
	const covers = ground ??= readGround();
	const size = Math.round(Math.sqrt(covers.length));
	const sight = World.GetSight(mind.player);
	const cover = new Uint8Array(covers.length);

	/** @type {Chart} */
	const chart = mind.chart = { size, cover, "regions": new Int16Array(cover.length), "homeland": 0, "sea": 0, "edges": [], "shores": [] };
	for (let z = 0; z < size; ++z)
		coverRow(chart, covers, sight, z);
	const { supplies } = mind;
	for (const job of ["wood", "gold", "stone", "forage"])
		for (const supply of supplies[job])
			cover[TileOf(chart, supply)] = COVER.BLOCKED;
	const seas = findRegions(chart);
	chart.homeland = RegionAt(chart, mind.home);
	findShores(chart, seas);

	for (const job in supplies)
		supplies[job] = keepNearest(supplies[job].filter(supply =>
			(job === "fish" ? chart.regions[TileOf(chart, supply)] === chart.sea : RegionAt(chart, supply) === chart.homeland) &&
			(mind.tries.get(supply.id) ?? 0) < 2), mind.home);

	// That a map is one of islands is in its description, for anybody to read.
	mind.naval = chart.sea !== 0 && !mind.targets.some(target => !Is(target, "Dock") && RegionAt(chart, target) === chart.homeland) &&
		(World.GetSettings().Naval === true || !chart.edges.some(tile => chart.regions[tile] === chart.homeland));
}
