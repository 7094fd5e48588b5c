Test("a grazer strolls, and keeps near where it began", () =>
{
	const goat = Put("gaia/goat", GAIA, 50);
	Pass(30);
	const strayed = Distance(PlaceOf(goat), { "x": 50, "z": 100 });
	TS_ASSERT(strayed > 0 && strayed < 5 * Math.SQRT2);
});

Test("a deer lets a villager near, and flees a soldier", () =>
{
	const deer = Put("gaia/deer", GAIA, 50);
	Put("units/villager", 1, 46);
	Pass(2);
	TS_ASSERT_EQUALS(PlaceOf(deer).x, 50);
	Put("units/soldier", 1, 46);
	Pass(5);
	TS_ASSERT_EQUALS_APPROX(PlaceOf(deer).x, 50 + Tuning.combat.fleeDistance, 0.5);
});

Test("a wolf goes for one who comes near, who fights back", () =>
{
	const [wolf, near, far] = [Put("gaia/wolf", GAIA, 50), Put("units/villager", 1, 45), Put("units/villager", 1, 70)];
	Pass(5);
	TS_ASSERT(Points(near) < 40 && Points(wolf) < 40 && Points(far) === 40);
});

Test("a sheep goes to its finder, and to an enemy only when it is left alone", () =>
{
	const [sheep, shepherd] = [Put("gaia/sheep", GAIA, 50), Put("units/king", 1, 45)];
	Pass(1);
	Put("units/king", 2, 52);
	Pass(1);
	TS_ASSERT_EQUALS(OwnerOf(sheep), 1);
	Do(1, "walk", { "entities": [shepherd], "x": 10, "z": 100 });
	Pass(3);
	TS_ASSERT_EQUALS(OwnerOf(sheep), 2);
});

Test("a soldier of Gaia's waits to be found, and attacks nobody", () =>
{
	const [soldier, king] = [Put("units/soldier", GAIA, 50), Put("units/king", 1, 35)];
	OfferToFinders(soldier);
	Pass(5);
	TS_ASSERT_UNEVAL_EQUALS([PlaceOf(soldier).x, Points(king)], [50, 40]);
});

Test("a building of Gaia's goes to its finder for good", () =>
{
	const [house, finder] = [Put("buildings/house", GAIA, 50), Put("units/king", 1, 42)];
	OfferToFinders(house);
	Pass(1);
	Query(finder, IID_Health).Kill();
	Put("units/king", 2, 42);
	Pass(1);
	TS_ASSERT_EQUALS(OwnerOf(house), 1);
});
