Engine.LoadLibrary("library");
{
	const land = new Land("grass", 14);
	const homes = PlanHomes(land, 0.34);
	RaiseHills(land, homes, 4, 20);

	// A river runs between each two neighbours, with a ford far out, besides those on the ways between the homes.
	for (const home of homes)
	{
		const between = home.angle + Math.PI / homes.length;
		for (const tile of land.Band(land.centre, Polar(land.centre, between, 0.75 * land.size), 3.6, 7))
			land.kinds[tile] = Math.abs(Apart(land.CentreOf(tile), land.centre) - 0.38 * land.size) < 3 ? "shallows" : "water";
	}
	Cover(land, homes, "forest", 0.09, 8, 23);
	JoinHomes(land, homes, 3);
	Settle(land, homes);
	Enrich(land, homes);
	StockWaters(land, 30);
	land.Export(0.1);
}
