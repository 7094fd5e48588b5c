Test("a building is remembered as it was last seen, until its ground is seen again", () =>
{
	const house = Put("buildings/house", 2, 60);
	Stage.sees = player => player === 2;
	Engine.PostMessage(house, MT_VisibilityChanged, { "player": 1, "oldVisibility": 2, "newVisibility": 0 });
	Query(house, IID_Health).Hurt(70, 0, 3);
	Query(house, IID_Health).Kill();
	Pass(1);
	SerializationCycle(System(IID_FogMemory));
	TS_ASSERT_UNEVAL_EQUALS(Ask("GetRemembered", 1),
		[{ "id": house, "template": "buildings/house", "owner": 2, "x": 60, "z": 100, "angle": 0, "look": "" }]);
	TS_ASSERT_UNEVAL_EQUALS([Ask("GetEntity", 1, house).remembered, Ask("GetRemembered", 3)], [true, []]);
	Stage.sees = () => true;
	Pass(0.1);
	Stage.sees = () => false;
	TS_ASSERT_UNEVAL_EQUALS(Ask("GetRemembered", 1), []);
});

Test("trees that are cut out of sight still stand for those who did not see it", () =>
{
	Stage.sees = player => player === 2;
	for (let x = 1; x <= 40; ++x)
		Query(Put("gaia/tree", GAIA, x), IID_ResourceSupply).Take(15);
	Pass(1);
	TS_ASSERT_UNEVAL_EQUALS([1, 2, 3].map(player => Ask("GetRemembered", player).length), [40, 0, 40]);
});

Test("an enemy's queue is hidden, and an unseen unit altogether", () =>
{
	const [hall, soldier] = [Put("buildings/hall", 2, 60), Put("units/soldier", 2, 300)];
	Stage.sees = (_, { x }) => x < 100;
	TS_ASSERT_UNEVAL_EQUALS([Ask("GetEntity", 1, hall).queue, Ask("GetEntity", 2, hall).queue, Ask("GetEntity", 1, soldier)], [undefined, [], null]);
});
