const strike = (attacker, target) => Query(attacker, IID_Attack).Strike(target);

Test("damage goes by class, is never nothing, and is more from above and less from below", () =>
{
	const [soldier, rider] = [Put("units/soldier", 1, 10), Put("units/rider", 2, 11)];
	strike(soldier, rider);
	TS_ASSERT_EQUALS_APPROX(Points(rider), 40 - (10 - 3 + 5), 1e-9);
	TS_ASSERT_EQUALS(Query(rider, IID_Armour).Absorb({ "Pierce": 8, "Ship": 50 }), 1);
	const king = Put("units/king", 2, 11);
	Stage.heightAt = x => x < 10.5 ? 5 : 0;
	strike(soldier, king);
	TS_ASSERT_EQUALS_APPROX(Points(king), 40 - 12.5, 1e-9);
	Stage.heightAt = x => x < 10.5 ? 0 : 5;
	strike(soldier, king);
	TS_ASSERT_EQUALS_APPROX(Points(king), 40 - 12.5 - 7.5, 1e-9);
});

Test("a unit closes to the edge, faces its target, strikes at its rate, and leaves remains that go in time", () =>
{
	const [soldier, house] = [Put("units/soldier", 1, 10), Put("buildings/house", 2, 20)];
	Do(1, "attack", { "entities": [soldier], "target": house });
	Pass(10);
	TS_ASSERT_EQUALS_APPROX(PlaceOf(soldier).x, 15, 0.4);
	TS_ASSERT_EQUALS_APPROX(Query(soldier, IID_Position).GetRotation().y, Math.PI / 2, 1e-9);
	TS_ASSERT_EQUALS_APPROX(Points(house), 50, 1e-9);
	Pass(10);
	TS_ASSERT_UNEVAL_EQUALS([All("gaia/remains").length, OfPlayer(1, IID_Statistics).totals.buildingsRazed], [1, 1]);
	Pass(20);
	TS_ASSERT_EQUALS(All("gaia/remains").length, 0);
});

Test("a favoured class is picked before a nearer one, and never what is unseen", () =>
{
	const [archer, king, monk] = [Put("units/archer", 1, 10), Put("units/king", 2, 15), Put("units/monk", 2, 25)];
	TS_ASSERT_EQUALS(Query(archer, IID_Attack).FindTarget(20), monk);
	Stage.sees = (_, { x }) => x < 20;
	TS_ASSERT_EQUALS(Query(archer, IID_Attack).FindTarget(20), king);
});

Test("a missile takes time, outlives its archer, and misses one who has moved", () =>
{
	const [archer, still, dodger] = [Put("units/archer", 1, 10), Put("units/king", 2, 30), Put("units/king", 2, 10, 120)];
	strike(archer, still);
	strike(archer, dodger);
	Query(archer, IID_Health).Kill();
	Do(2, "walk", { "entities": [dodger], "x": 40, "z": 120 });
	Pass(1.9);
	TS_ASSERT_EQUALS(Points(still), 40);
	Pass(0.2);
	TS_ASSERT_UNEVAL_EQUALS([Points(still), Points(dodger)], [32, 40]);
});

Test("splash falls off with distance, and hurts friends", () =>
{
	const engine = Put("units/engine", 1, 10);
	const victims = [Put("units/king", 3, 40), Put("units/king", 1, 42), Put("units/king", 3, 45)];
	Do(1, "attack-ground", { "entities": [engine], "x": 40, "z": 100 });
	Pass(3.1);
	TS_ASSERT_UNEVAL_EQUALS(victims.map(Points), [20, 30, 40]);
});

Test("an engine sets up to shoot, and packs to move", () =>
{
	const house = Put("buildings/house", 2, 62);
	Do(1, "attack", { "entities": [Put("units/packed", 1, 10)], "target": house });
	Pass(6.5);
	TS_ASSERT_EQUALS(All("units/engine").length, 0);
	Pass(6);
	TS_ASSERT_EQUALS(Points(house), 80);
	Do(1, "walk", { "entities": All("units/engine"), "x": 5, "z": 100 });
	Pass(9);
	TS_ASSERT_EQUALS_APPROX(PlaceOf(All("units/packed")[0]).x, 5, 0.5);
});
