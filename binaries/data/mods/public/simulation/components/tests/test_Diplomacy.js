Test("neutrals are attacked only when ordered, and allies never", () =>
{
	const [soldier, house] = [Put("units/soldier", 1, 15), Put("buildings/house", 2, 20)];
	Do(1, "diplomacy", { "to": 2, "stance": "neutral" });
	Pass(3);
	TS_ASSERT_EQUALS(Points(house), 100);
	Do(1, "attack", { "entities": [soldier], "target": house });
	Pass(1);
	Do(1, "diplomacy", { "to": 2, "stance": "ally" });
	Pass(5);
	TS_ASSERT_EQUALS(Points(house), 90);
});

Test("sight is shared once both are allies", () =>
{
	Do(1, "diplomacy", { "to": 2, "stance": "ally" });
	TS_ASSERT_UNEVAL_EQUALS(Stage.sharedSight[1], [1]);
	Do(2, "diplomacy", { "to": 1, "stance": "ally" });
	TS_ASSERT_UNEVAL_EQUALS(Stage.sharedSight.slice(1), [[1, 2], [1, 2], [3]]);
});

Test("locked teams stay", { "LockTeams": true }, () => Refuse("locked", 1, "diplomacy", { "to": 2, "stance": "ally" }));

Test("spies cost more for each enemy villager, and show what everybody sees", () =>
{
	for (const player of [1, 2, 3])
		Put("units/villager", player, 100 * player);
	Do(1, "research", { "entities": [Put("buildings/hall", 1, 20)], "technology": "spies" });
	Pass(10.3);
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).gold, Stage.sharedSight[1], Stage.sharedSight[2]], [840, [1, 2, 3], [2]]);
});

Test("treason shows the other kings, for a price", { "Victory": "regicide" }, () =>
{
	Put("units/king", 1, 50);
	Put("units/king", 2, 300);
	Refuse("needs a castle", 1, "treason");
	Put("buildings/castle", 1, 20);
	Do(1, "treason");
	TS_ASSERT_UNEVAL_EQUALS(Events("treason")[0].kings, [{ "owner": 2, "x": 300, "z": 100 }]);
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).gold, All("special/spyglass").map(OwnerOf)], [1000 - Tuning.treason.cost.gold, [1]]);
});
