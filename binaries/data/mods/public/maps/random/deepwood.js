Engine.LoadLibrary("library");
{
	const land = new Land("grass");
	const homes = PlanHomes(land, 0.32);
	RaiseHills(land, homes, 4, 20);
	Cover(land, homes, "forest", 0.5, 11, 21);
	for (const tile of land.Disc(land.centre, land.size / 11))
		land.kinds[tile] = "meadow";
	JoinHomes(land, homes, 3);
	Settle(land, homes);
	Enrich(land, homes);
	land.Export(0.55);
}
