Test("a garrison is limited, heals, adds arrows, and gets out of a ruin", () =>
{
	const tower = Put("buildings/tower", 1, 20);
	const entities = [1, 2, 3].map(() => Put("units/villager", 1, 15));
	Refuse("Nothing chosen", 1, "garrison", { "entities": [Put("units/rider", 1, 15)], "target": tower });
	Query(entities[0], IID_Health).Hurt(20, 0, 2);
	Do(1, "garrison", { entities, "target": tower });
	Pass(10.3);
	TS_ASSERT_EQUALS(entities.filter(IsPresent).length, 1);
	const inside = Query(tower, IID_GarrisonHolder).units;
	TS_ASSERT_EQUALS_APPROX(Points(entities[0]), inside.includes(entities[0]) ? 30 : 20, 0.4);
	const enemy = Put("buildings/house", 2, 40);
	Pass(3);
	TS_ASSERT_EQUALS_APPROX(Points(enemy), 100 - 3 * 8, 1e-9);
	Query(tower, IID_Health).Kill();
	TS_ASSERT(entities.every(IsPresent));
});

Test("a ship lands its passengers, or takes them down with it", () =>
{
	const [boat, soldier] = [Put("units/boat", 1, 20), Put("units/soldier", 1, 18)];
	Do(1, "garrison", { "entities": [soldier], "target": boat });
	Do(1, "unload-at", { "entities": [boat], "x": 70, "z": 100 });
	Pass(12);
	TS_ASSERT_EQUALS_APPROX(PlaceOf(soldier).x, 70, 2.5);
	Do(1, "garrison", { "entities": [soldier], "target": boat });
	Pass(2);
	Stage.hasRoom = false;
	Refuse("Nobody can come out", 1, "unload", { "entities": [boat] });
	Query(boat, IID_Health).Kill();
	TS_ASSERT_EQUALS(Ask("GetStatus", 1).population, 0);
});

Test("the bell shelters villagers, and the all-clear sends them back to work", () =>
{
	Put("buildings/tower", 1, 20);
	const [villager, far] = [Put("units/villager", 1, 30), Put("units/villager", 1, 300)];
	Do(1, "gather", { "entities": [villager], "target": Put("gaia/bush", GAIA, 31) });
	Do(1, "bell", { "ring": true });
	Pass(3);
	TS_ASSERT_UNEVAL_EQUALS([villager, far].map(IsPresent), [false, true]);
	Do(1, "bell", { "ring": false });
	Pass(5);
	TS_ASSERT_GREATER_EQUAL(Query(villager, IID_Gatherer).amount, 3);
});
