/* exported RaiseHills, Cover, JoinHomes, StockWaters */

/** @type {(land: Land, homes: Home[], metres: number, wavelength: number) => void} Every home is on the same level. */
function RaiseHills(land, homes, metres, wavelength)
{
	const relief = Noise(wavelength);
	land.Everywhere((tile, spot) =>
	{
		const wildness = Math.max(0, Math.min(1, (FromHomes(homes, spot) - 9) / 14));
		const rise = Math.max(0, Math.min(1, 2.2 * (relief(spot.x, spot.z) - 0.38)));
		land.hills[tile] = metres * (0.2 + wildness * (rise - 0.2));
	});
}

/** @type {(land: Land, homes: Home[], kind: string, share: number, wavelength: number, clearing: number) => void} Patches, well away from homes. */
function Cover(land, homes, kind, share, wavelength, clearing)
{
	const field = Noise(wavelength);
	/** @type {number[][]} */
	const ranked = [];
	land.Everywhere((tile, spot) =>
	{
		const beyond = FromHomes(homes, spot) - clearing;
		if (land.IsOpen(tile) && !land.taken[tile] && beyond > 0)
			ranked.push([tile, field(spot.x, spot.z) * Math.min(1, 0.6 + beyond / 10)]);
	});
	for (const [tile] of ranked.sort((a, b) => b[1] - a[1]).slice(0, Math.floor(share * ranked.length)))
		land.kinds[tile] = kind;
}

/** @type {(land: Land, homes: Home[], radius: number) => void} Clears a way from each home to the next and to the middle, with fords over water. */
function JoinHomes(land, homes, radius)
{
	homes.forEach((home, index) =>
	{
		const ways = homes.length > 2 ? [homes[(index + 1) % homes.length], land.centre] : [land.centre];
		for (const tile of ways.flatMap(other => land.Band(home, other, radius, 7)))
			if (!land.IsOpen(tile))
				land.kinds[tile] = land.IsWet(tile) ? "shallows" : "dirt";
	});
}

/** @type {(land: Land, tilesEach: number) => void} Fish for so many tiles of deep water each. */
function StockWaters(land, tilesEach)
{
	const offshore = land.MeasureFrom(tile => land.kinds[tile] !== "water");
	land.Everywhere((tile, spot) =>
	{
		if (offshore[tile] > 0 && offshore[tile] < 12 && !land.taken[tile] && Math.random() * tilesEach < 1)
			land.Put("gaia/fish", spot);
	});
}
