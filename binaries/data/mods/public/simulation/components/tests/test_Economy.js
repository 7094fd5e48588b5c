Test("a tree is felled, cut, carried home and leaves a stump, and the next is begun", () =>
{
	Put("buildings/hall", 1, 10);
	const [villager, tree, next] = [Put("units/villager", 1, 15), Put("gaia/tree", GAIA, 16), Put("gaia/tree", GAIA, 20)];
	Do(1, "gather", { "entities": [villager], "target": tree });
	Pass(2.5);
	TS_ASSERT_UNEVAL_EQUALS([LookOf(tree), Query(tree, IID_ResourceSupply).GetAmount()], ["", 15]);
	Pass(5.5);
	TS_ASSERT_UNEVAL_EQUALS([LookOf(tree), LookOf(villager), Stores(1).wood], ["felled", "wood", 1000]);
	TS_ASSERT_EQUALS_APPROX(Query(villager, IID_Gatherer).amount, 5, 0.3);
	Pass(15);
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).wood, All("gaia/tree"), All("gaia/remains").length], [1010, [next], 1]);
	Pass(40);
	TS_ASSERT_EQUALS_APPROX(Stores(1).wood, 1030, 1e-6);
	TS_ASSERT_EQUALS(Ask("GetStatus", 1).idle, 1);
});

Test("a change of job throws the old load away", () =>
{
	const [villager, tree, bush] = [Put("units/villager", 1, 15), Put("gaia/tree", GAIA, 16), Put("gaia/bush", GAIA, 14)];
	Do(1, "gather", { "entities": [villager], "target": tree });
	Pass(8);
	Do(1, "smart", { "entities": [villager], "target": bush, "x": 14, "z": 100 });
	Pass(2);
	TS_ASSERT_EQUALS(Query(villager, IID_Gatherer).resource, "food");
	TS_ASSERT_EQUALS_APPROX(Query(villager, IID_Gatherer).amount, 2, 0.3);
	TS_ASSERT_UNEVAL_EQUALS(Ask("GetStatus", 1).workers, { "food": 1, "wood": 0, "gold": 0, "stone": 0 });
});

Test("a sheep is killed before it is gathered, and its carcass rots meanwhile", () =>
{
	const [villager, sheep] = [Put("units/villager", 1, 15), Put("gaia/sheep", 1, 16)];
	Do(1, "gather", { "entities": [villager], "target": sheep });
	Pass(6.5);
	TS_ASSERT_EQUALS_APPROX(Query(villager, IID_Gatherer).amount, 6, 0.4);
	TS_ASSERT_EQUALS_APPROX(Query(All("carcass|gaia/sheep")[0], IID_ResourceSupply).GetAmount(), 91, 0.6);
});

Test("a farm takes one farmer, who sows it again for its price unless told not to", () =>
{
	const entities = [Put("units/villager", 1, 15), Put("units/villager", 1, 15)];
	const farm = Put("buildings/farm", 1, 16);
	Do(1, "gather", { entities, "target": farm });
	TS_ASSERT_EQUALS(Ask("GetStatus", 1).idle, 1);
	Pass(6);
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).wood, All("buildings/farm").map(IsFinished)], [900, [false]]);
	Do(1, "reseed", { "on": false });
	Pass(26);
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).wood, All("buildings/farm"), Events("exhausted").length], [900, [], 1]);
	TS_ASSERT_EQUALS_APPROX(Query(entities[0], IID_Gatherer).amount, 10, 1e-6);
});
