Engine.LoadLibrary("library");
{
	/** Tiles of sea between two islands, at the least. */
	const STRAIT = 9;

	const land = new Land("water", 22);
	const homes = PlanHomes(land, land.seats.length > 2 ? 0.34 : 0.28);
	const radius = Math.min(0.23 * land.size, (Apart(homes[0], homes[1] ?? land.centre) - STRAIT) / 2);

	// All the islands have one outline, each turned to face the middle.
	const outline = Noise(1.2);
	for (const home of homes)
		for (const tile of land.Disc(home, radius))
		{
			const spot = land.CentreOf(tile);
			const bearing = Math.atan2(spot.x - home.x, spot.z - home.z) - home.angle;
			if (Apart(spot, home) < radius * (0.8 + 0.22 * outline(2 + Math.sin(bearing), 2 + Math.cos(bearing))))
				land.kinds[tile] = "grass";
		}

	const islet = Math.min(land.size / 12, Apart(homes[0], land.centre) - radius - STRAIT);
	if (islet > 4)
	{
		for (const tile of land.Disc(land.centre, islet))
			land.kinds[tile] = "meadow";
		for (const tile of land.Disc(land.centre, 1.8))
			land.Put("gaia/gold", land.CentreOf(tile));
	}
	RaiseHills(land, homes, 3, 14);
	Settle(land, homes);

	/** @type {(template: string | undefined, count: number, share: number, bearing: number) => object} */
	const group = (template, count, share, bearing) => ({ template, count, bearing, "distance": share * radius / Apart(homes[0], land.centre) });
	Enrich(land, homes, [
		group(undefined, 45, 0.8, 335), group(undefined, 45, 0.8, 45), group("gaia/gold", 5, 0.75, 140), group("gaia/relic", 1, 0.7, 200),
		...[130, 165, 195, 230].map(bearing => group("gaia/fish", 1, 1.08, bearing))
	]);
	StockWaters(land, 70);
	land.Export(0.2);
}
