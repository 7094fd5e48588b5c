/* exported PlanHomes, FromHomes, Settle, Enrich */

/** @typedef {Spot & { player: number, angle: number }} Home - `angle` points away from the middle of the map. */

const { "home": HOME, "wild": WILD } = Engine.ReadJSONFile("maps/random/library/resources.json");

/** @type {(land: Land, reach: number) => Home[]} Evenly round a ring of `reach` times the map's size, with allies side by side. */
function PlanHomes(land, reach)
{
	const first = Between(0, 2 * Math.PI);
	return land.seats.map((seat, index) => ({ "player": index + 1, "team": seat?.Team >= 0 ? seat.Team : Between(10, 11) }))
		.sort((a, b) => a.team - b.team).map(({ player }, index, { length }) =>
		{
			const angle = first + 2 * Math.PI * index / length;
			const { x, z } = Polar(land.centre, angle, reach * land.size);
			return { "x": Math.round(x), "z": Math.round(z), player, angle };
		});
}

/** @type {(homes: Home[], spot: Spot) => number} */
function FromHomes(homes, spot)
{
	return homes.reduce((least, home) => Math.min(least, Apart(home, spot)), Infinity);
}

/** @type {(land: Land, spot: Spot, count: number, fits: (tile: number) => boolean) => number[]} So many free tiles together, as near as there are. */
function findRoom(land, spot, count, fits)
{
	/** @type {(tile: number) => boolean} */
	const isFree = tile => fits(tile) && !land.taken[tile];
	for (let reach = 4; reach < 2 * land.size; reach *= 2)
		for (const seed of land.Disc(spot, reach).filter(isFree))
		{
			const tiles = land.Disc(land.CentreOf(seed), Math.sqrt(count) + 0.5).filter(isFree);
			if (tiles.length >= count)
				return tiles.slice(0, count);
		}
	throw new Error("the map has no room for its resources; choose a larger Size");
}

/** @type {(land: Land, group: any, spot: Spot, player: number, fits: (tile: number) => boolean) => void} */
function putGroup(land, { template, count, owned }, spot, player, fits)
{
	const tiles = findRoom(land, spot, count, template === "gaia/fish" ? tile => land.kinds[tile] === "water" : fits);
	for (const tile of tiles)
		if (template)
			land.Put(template, land.CentreOf(tile), owned ? player : 0, Engine.GetTemplate(template).UnitAI ? Between(-3, 3) : 0);
		else
			land.kinds[tile] = "forest";
	// A margin keeps one group from walling in the next.
	for (const tile of tiles.flatMap(each => land.Disc(land.CentreOf(each), 2.3)))
		land.taken[tile] = 1;
}

/** @type {(land: Land, home: Home) => (tile: number) => boolean} Open ground that can be walked to from a home. */
function reachableFrom(land, home)
{
	const steps = land.MeasureFrom(tile => tile === land.TileAt(home), tile => land.IsOpen(tile) || land.kinds[tile] === "shallows");
	return tile => steps[tile] >= 0 && land.IsOpen(tile) && land.Beside(tile).filter(other => land.IsOpen(other)).length === 4;
}

/** @type {(land: Land, homes: Home[], groups: any[], scale: number) => void} Every home gets each group at the same distance and bearing. */
function putAroundEach(land, homes, groups, scale)
{
	const fits = homes.map(home => reachableFrom(land, home));
	for (const group of groups)
	{
		const turn = (group.bearing + Between(-12, 12)) * Math.PI / 180;
		const distance = group.distance * scale + Between(-0.5, 0.5);
		homes.forEach((home, index) => putGroup(land, group, Polar(home, home.angle + turn, distance), home.player, fits[index]));
	}
}

/** @type {(land: Land, homes: Home[]) => void} Gives each player a town centre, its first people, and the same resources about it. */
function Settle(land, homes)
{
	for (const home of homes)
	{
		for (const tile of land.Disc(home, 5))
			land.taken[tile] = 1;
		for (const tile of land.Disc(home, 3.6))
			land.kinds[tile] = "dirt";
		land.Put("buildings/town_centre", home, home.player);
		HOME.people.forEach((/** @type {string} */ template, /** @type {number} */ index) =>
			land.Put(template, Polar(home, Math.PI * (0.95 + 0.17 * index), 3.7), home.player, Math.PI * 1.25));
	}
	const mirror = Math.random() < 0.5 ? 1 : -1;
	putAroundEach(land, homes, HOME.groups.map((/** @type {any} */ group) => ({ ...group, "bearing": group.bearing * mirror })), 1);
}

/** @type {(land: Land, homes: Home[], extras?: any[]) => void} What is worth going out for. Distances are shares of the way to the middle. */
function Enrich(land, homes, extras = WILD)
{
	putAroundEach(land, homes, extras, Apart(homes[0], land.centre));
	for (let bird = 0; bird < land.size / 24; ++bird)
		land.Put("gaia/bird", { "x": Between(4, land.size - 4), "z": Between(4, land.size - 4) });
}
