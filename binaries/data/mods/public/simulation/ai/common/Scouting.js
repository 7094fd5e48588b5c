/* exported Explore, GuessEnemy, Front */

/** Minutes for which its scout keeps near home, to find the herds and mines. */
const HOME_SCOUTING = 2;

/** @type {(mind: Mind) => Place} The nearest enemy building that it knows of, or else the far side of the map. */
function GuessEnemy(mind)
{
	const side = /** @type {Chart} */ (mind.chart).size * TILE;
	return Closest(mind.targets, mind.home) ?? { "x": side - mind.home.x, "z": side - mind.home.z };
}

/** @type {(mind: Mind) => Place} Where its army waits: a little way from home, towards the enemy. */
function Front(mind)
{
	const { home } = mind;
	const enemy = GuessEnemy(mind);
	const share = Math.min(0.5, 46 / Math.max(1, Distance(home, enemy)));
	return { "x": home.x + (enemy.x - home.x) * share, "z": home.z + (enemy.z - home.z) * share };
}

/** @type {(mind: Mind, units: Unit[], region: number, type: string) => boolean} Sends them to the edge of what is known, if the region has one. */
function Explore(mind, units, region, type)
{
	const chart = /** @type {Chart} */ (mind.chart);
	const early = Minutes() < HOME_SCOUTING && region > 0;
	const focus = early || region > 0 && mind.targets.length > 0 && type === "walk" ? mind.home : GuessEnemy(mind);
	const isDangerous = type === "walk" ? IsDangerous(mind) : () => false;
	const edges = chart.edges.filter(tile => chart.regions[tile] === region).map(tile => PlaceOfTile(chart, tile));
	const goal = Least(edges, edge => mind.visited.some(place => Distance(place, edge) < 18) || isDangerous(edge) ? Infinity :
		Distance(edge, units[0]) + (early ? 2 : 1.2) * Distance(edge, focus));
	if (!goal)
		return false;
	mind.visited = [...mind.visited.slice(-24), goal];
	Send(mind, units, type, goal);
	return true;
}
