Engine.LoadLibrary("library");
{
	const land = new Land("grass");
	const homes = PlanHomes(land, 0.33);
	RaiseHills(land, homes, 6, 22);
	Cover(land, homes, "water", 0.025, 16, 26);
	Cover(land, homes, "forest", 0.1, 9, 23);
	JoinHomes(land, homes, 2.5);
	Settle(land, homes);
	Enrich(land, homes);
	StockWaters(land, 50);
	land.Export(0.25);
}
