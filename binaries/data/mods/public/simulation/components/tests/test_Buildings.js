const build = (entities, x) => Do(1, "build", { entities, "template": "buildings/house", x, "z": 100 });

Test("a foundation is paid for, rises, houses people, and falls to rubble", () =>
{
	const entities = [Put("units/villager", 1, 15)];
	build(entities, 21);
	const [house] = All("buildings/house");
	TS_ASSERT_UNEVAL_EQUALS([PlaceOf(house).x, Stores(1).wood, LookOf(house)], [20, 900, "build0"]);
	Refuse("cannot be built there", 1, "build", { entities, "template": "buildings/house", "x": 22, "z": 100 });
	Refuse("cannot be built", 1, "build", { entities, "template": "units/soldier", "x": 60, "z": 100 });
	Pass(10);
	TS_ASSERT_EQUALS_APPROX(Points(house), 50, 2);
	TS_ASSERT_EQUALS(Ask("GetStatus", 1).housing, 0);
	Pass(10.5);
	TS_ASSERT_UNEVAL_EQUALS([Points(house), Ask("GetStatus", 1).housing], [100, 5]);
	Query(house, IID_Health).Hurt(100, 0, 2);
	TS_ASSERT_UNEVAL_EQUALS([LookOf(All("gaia/remains")[0]), Ask("GetStatus", 1).housing], ["size2", 0]);
});

Test("more builders are faster, each by less, and a deleted foundation gives the rest back", () =>
{
	build([1, 2, 3].map(() => Put("units/villager", 1, 15)), 20);
	Pass(5.12);
	const [house] = All("buildings/house");
	const done = 5.12 * (1 + 2 * Tuning.work.extraBuilderShare) / 20;
	TS_ASSERT_EQUALS_APPROX(Query(house, IID_Construction).progress, done, 0.02);
	Do(1, "delete", { "entities": [house] });
	TS_ASSERT_EQUALS_APPROX(Stores(1).wood, 1000 - 100 * done, 2);
});

Test("repair costs in proportion, and stops when the stores are empty", () =>
{
	const [villager, house] = [Put("units/villager", 1, 15), Put("buildings/house", 1, 20)];
	Query(house, IID_Health).Hurt(60, 0, 2);
	Stores(1).wood = 40 * Tuning.work.repairPrice;
	Do(1, "repair", { "entities": [villager], "target": house });
	Pass(60);
	TS_ASSERT_EQUALS_APPROX(Points(house), 80, 0.5);
	TS_ASSERT_EQUALS(Events("refused")[0].reason, "Not enough wood to repair");
});

Test("a queue trains in turn, sends to the rally point, waits for houses, and refunds", () =>
{
	const entities = [Put("buildings/hall", 1, 20)];
	const bush = Put("gaia/bush", GAIA, 30);
	Do(1, "rally", { entities, "x": 30, "z": 100, "target": bush });
	Do(1, "train", { entities, "template": "units/villager", "count": 4 });
	Do(1, "cancel", { "entity": entities[0], "index": 3 });
	TS_ASSERT_EQUALS(Stores(1).food, 850);
	Refuse("nothing there", 1, "cancel", { "entity": entities[0], "index": 3 });
	Refuse("not yours", 2, "cancel", { "entity": entities[0], "index": 0 });
	Pass(9.5);
	TS_ASSERT_EQUALS(All("units/villager").length, 0);
	Pass(30);
	TS_ASSERT_UNEVAL_EQUALS([Ask("GetStatus", 1).workers.food, Events("housed").length], [2, 1]);
	Put("buildings/house", 1, 60);
	Pass(1.5);
	TS_ASSERT_EQUALS(All("units/villager").length, 3);
	Stores(1).food = 49;
	Refuse("Not enough food", 1, "train", { entities, "template": "units/villager" });
});

Test("the pieces of a dragged wall join, and part when one falls", () =>
{
	const entities = [Put("units/villager", 1, 20, 96)];
	Do(1, "wall", { entities, "template": "buildings/wall", "x0": 22, "z0": 102, "x1": 30, "z1": 102 });
	Do(1, "wall", { entities, "template": "buildings/wall", "x0": 30, "z0": 102, "x1": 30, "z1": 106, "queued": true });
	Pass(15);
	const pieces = All("buildings/wall");
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).stone, pieces.map(LookOf)], [980, ["links1", "links5", "links6", "links8"]]);
	Query(pieces[1], IID_Health).Kill();
	Pass(0.1);
	TS_ASSERT_UNEVAL_EQUALS(All("buildings/wall").map(LookOf), ["links0", "links2", "links8"]);
});

Test("a gate is open to allies, until it is locked or they are allies no more", { "PlayerData": [{ "Team": 0 }, { "Team": 0 }] }, () =>
{
	const gate = Put("buildings/gate", 1, 20);
	const admitted = () => Query(gate, IID_Obstruction).openFor;
	Put("units/king", 2, 24);
	Pass(0.5);
	TS_ASSERT_UNEVAL_EQUALS([admitted(), LookOf(gate)], [[1, 2], "open"]);
	Do(1, "diplomacy", { "to": 2, "stance": "neutral" });
	TS_ASSERT_UNEVAL_EQUALS(admitted(), [1]);
	Do(1, "lock", { "entities": [gate], "locked": true });
	TS_ASSERT_UNEVAL_EQUALS([admitted(), LookOf(gate)], [[], "locked"]);
});
