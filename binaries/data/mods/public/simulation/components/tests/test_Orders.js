Test("a bad command is refused whole", () =>
{
	const [mine, theirs] = [Put("units/soldier", 1, 10), Put("units/soldier", 2, 300)];
	Refuse("not yours", 1, "walk", { "entities": [mine, theirs], "x": 50, "z": 50 });
	Refuse("on the map", 1, "walk", { "entities": [mine], "x": 1e9, "z": 50 });
	Refuse("on the map", 1, "walk", { "entities": [mine], "x": "5", "z": 50 });
	Refuse("a list", 1, "stop", { "entities": mine });
	Refuse("Nothing chosen", 1, "gather", { "entities": [mine], "target": theirs });
	Refuse("no such command", 1, "constructor");
	Refuse("not in the game", 9, "resign");
	TS_ASSERT_EQUALS(Try(1, null), "There is no such command");
	Stage.sees = () => false;
	Refuse("not in sight", 1, "attack", { "entities": [mine], "target": theirs });
});

Test("waypoints are walked in turn, and an order that is not queued clears them", () =>
{
	const entities = [Put("units/soldier", 1, 10)];
	Do(1, "walk", { entities, "x": 60, "z": 100 });
	Do(1, "walk", { entities, "x": 60, "z": 150, "queued": true });
	Pass(15);
	TS_ASSERT(Distance(PlaceOf(entities[0]), { "x": 60, "z": 125 }) < 2);
	Do(1, "walk", { entities, "x": 60, "z": 120 });
	Pass(10);
	TS_ASSERT(Distance(PlaceOf(entities[0]), { "x": 60, "z": 120 }) < 0.5);
});

Test("a patrol turns at each end", () =>
{
	const unit = Put("units/soldier", 1, 10);
	Do(1, "patrol", { "entities": [unit], "x": 60, "z": 100 });
	for (const x of [60, 10, 60])
	{
		Pass(9.8);
		TS_ASSERT_EQUALS_APPROX(PlaceOf(unit).x, x, 4);
	}
});

Test("a walk passes an enemy by, and an attack-move kills it and goes on", () =>
{
	const [unit, victim] = [Put("units/soldier", 1, 10), Put("buildings/house", 2, 60, 110)];
	Do(1, "walk", { "entities": [unit], "x": 110, "z": 100 });
	Pass(21);
	TS_ASSERT_EQUALS(Points(victim), 100);
	Do(1, "attack-move", { "entities": [unit], "x": 10, "z": 100 });
	Pass(45);
	TS_ASSERT_EQUALS(Points(victim), 0);
	TS_ASSERT_EQUALS_APPROX(PlaceOf(unit).x, 10, 0.5);
});

Test("a guard keeps by its charge and fights for it, and a follower only keeps by", () =>
{
	const [king, guard, follower] = [Put("units/king", 1, 10), Put("units/soldier", 1, 12), Put("units/soldier", 1, 14)];
	const enemy = Put("buildings/house", 2, 100, 112);
	Do(1, "guard", { "entities": [guard], "target": king });
	Do(1, "follow", { "entities": [follower], "target": king });
	Do(1, "walk", { "entities": [king], "x": 100, "z": 100 });
	Pass(45);
	TS_ASSERT_EQUALS(Points(enemy), 0);
	TS_ASSERT_EQUALS(Query(follower, IID_Attack).readyAt, 0);
	TS_ASSERT(InReach(guard, king, 10) && InReach(follower, king, 10));
});

for (const [stance, kills, endsAt] of [["aggressive", true, 20], ["defensive", true, 10], ["stand", false, 10], ["passive", false, 10]])
	Test(`the stance ${stance} decides whether a unit goes for an enemy, and comes back`, () =>
	{
		const [unit, enemy] = [Put("units/soldier", 1, 10), Put("buildings/house", 2, 25)];
		Do(1, "stance", { "entities": [unit], stance });
		Pass(30);
		TS_ASSERT_EQUALS(Points(enemy), kills ? 0 : 100);
		TS_ASSERT_EQUALS_APPROX(PlaceOf(unit).x, endsAt, 0.5);
	});

Test("a line faces the way that it went, with the archers behind", () =>
{
	const archers = [1, 2, 3].map(i => Put("units/archer", 1, 10 * i, 20));
	const soldiers = [1, 2, 3, 4, 5].map(i => Put("units/soldier", 1, 5 + 5 * i, 10));
	Do(1, "walk", { "entities": [...archers, ...soldiers], "x": 20, "z": 100 });
	Pass(45);
	const front = Math.min(...soldiers.map(unit => PlaceOf(unit).z));
	TS_ASSERT(archers.every(unit => PlaceOf(unit).z < front - 2));
	TS_ASSERT_UNEVAL_EQUALS(soldiers.map(unit => Math.round((PlaceOf(unit).x - 20) / Tuning.formation.spacing) + 2), [0, 1, 2, 3, 4]);
	TS_ASSERT_EQUALS(All("special/formation_leader").length, 0);
	for (const shape of Object.values(Formations))
		TS_ASSERT_EQUALS(new Set(shape(23).map(uneval)).size, 23);
});

Test("idle units take up a new formation where they stand", () =>
{
	const entities = [1, 2, 3, 4].map(i => Put("units/soldier", 1, 45 + 2 * i));
	Do(1, "formation", { entities, "formation": "flank" });
	Pass(5);
	const aside = entities.map(unit => PlaceOf(unit).x - 50);
	TS_ASSERT(aside[1] < -5 && aside[2] > 5);
});
