Test("conversion takes time and all the faith, which comes back", () =>
{
	const monk = Put("units/monk", 1, 10);
	const [first, second] = [Put("units/villager", 2, 25), Put("units/villager", 2, 26)];
	Refuse("Nothing chosen", 1, "convert", { "entities": [monk], "target": Put("units/rider", 2, 25) });
	Do(1, "convert", { "entities": [monk], "target": first });
	Do(1, "convert", { "entities": [monk], "target": second, "queued": true });
	Pass(3.5);
	TS_ASSERT_EQUALS(OwnerOf(first), 2);
	Pass(20.5);
	TS_ASSERT_UNEVAL_EQUALS([first, second].map(OwnerOf), [1, 2]);
	TS_ASSERT_EQUALS_APPROX(Query(monk, IID_Converter).GetFaith(), 0.5, 0.01);
	Pass(25);
	TS_ASSERT_EQUALS(OwnerOf(second), 1);
});

Test("an idle monk heals friends only", () =>
{
	Put("units/monk", 1, 10);
	const hurt = [Put("units/king", 1, 15), Put("units/king", 2, 14)];
	for (const unit of hurt)
		Query(unit, IID_Health).Hurt(20, 0, 3);
	Pass(12);
	TS_ASSERT_UNEVAL_EQUALS(hurt.map(Points), [40, 20]);
});

Test("a relic is dropped by a dead monk, brings gold when housed, and comes out of a ruin", () =>
{
	const [relic, martyr] = [Put("gaia/relic", GAIA, 11), Put("units/monk", 1, 10)];
	Do(1, "take-relic", { "entities": [martyr], "target": relic });
	TS_ASSERT_UNEVAL_EQUALS([IsPresent(relic), LookOf(martyr)], [false, "relic"]);
	Query(martyr, IID_Health).Kill();
	const monastery = Put("buildings/monastery", 1, 15);
	Do(1, "smart", { "entities": [Put("units/monk", 1, 10)], "target": relic, "x": 10, "z": 100 });
	Pass(20);
	TS_ASSERT_EQUALS_APPROX(Stores(1).gold, 1010, 0.2);
	Query(monastery, IID_Health).Kill();
	TS_ASSERT(IsPresent(relic));
});
