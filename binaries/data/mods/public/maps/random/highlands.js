Engine.LoadLibrary("library");
{
	const land = new Land("grass");
	const homes = PlanHomes(land, 0.33);
	RaiseHills(land, homes, 12, 24);
	Cover(land, homes, "rock", 0.06, 8, 24);
	Cover(land, homes, "forest", 0.09, 8, 23);
	JoinHomes(land, homes, 2.5);
	Settle(land, homes);
	Enrich(land, homes);
	land.Export(0.9);
}
