const learn = (player, id) => OfPlayer(player, IID_Research).Learn(id);

Test("research reaches one player's units on the map, in the order that it requires", () =>
{
	const entities = [Put("buildings/hall", 1, 20)];
	const [mine, theirs] = [Put("units/soldier", 1, 40), Put("units/soldier", 2, 300)];
	Refuse("Needs steel", 1, "research", { entities, "technology": "rations" });
	Refuse("not made here", 1, "research", { entities, "technology": "toString" });
	Do(1, "research", { entities, "technology": "steel" });
	Refuse("Already being", 1, "research", { entities, "technology": "steel" });
	Pass(10.3);
	TS_ASSERT_UNEVAL_EQUALS([mine, theirs].map(unit => RulesOf(unit).Attack.Damage.Melee), [12, 10]);
	TS_ASSERT_EQUALS(Stores(1).gold, 900);
});

Test("an age needs its landmarks, and opens its units", () =>
{
	const entities = [Put("buildings/hall", 1, 20)];
	Refuse("Needs the", 1, "train", { entities, "template": "units/rider" });
	Refuse("1 different buildings", 1, "research", { entities, "technology": "second_age" });
	Put("buildings/house", 1, 60);
	Do(1, "research", { entities, "technology": "second_age" });
	Pass(10.3);
	Do(1, "train", { entities, "template": "units/rider" });
});

Test("an upgrade keeps wounds in proportion, orders, and those who were after the unit", () =>
{
	const [soldier, follower] = [Put("units/soldier", 1, 40), Put("units/king", 1, 36)];
	Query(soldier, IID_Health).Hurt(10, 0, 2);
	Do(1, "walk", { "entities": [soldier], "x": 90, "z": 100 });
	Do(1, "follow", { "entities": [follower], "target": soldier });
	learn(1, "drill");
	Pass(12);
	const [veteran] = All("units/veteran");
	TS_ASSERT_UNEVAL_EQUALS([All("units/soldier"), Points(veteran), Math.round(PlaceOf(veteran).x)], [[], 60, 90]);
	TS_ASSERT(InReach(follower, veteran, 10));
});

Test("a converted unit keeps the rules that it came with", () =>
{
	const [monk, soldier] = [Put("units/monk", 1, 10), Put("units/soldier", 2, 200)];
	learn(2, "steel");
	Query(monk, IID_Converter).Convert(soldier);
	for (const player of [1, 2])
		for (const id of ["rations", "drill"])
			learn(player, id);
	SerializationCycle(System(IID_Rulebook));
	const { name, Attack, Health } = RulesOf(soldier);
	TS_ASSERT_UNEVAL_EQUALS([OwnerOf(soldier), name, Attack.Damage.Melee, Health.Max], [1, "units/soldier", 12, 40]);
});

Test("a civilisation has its own bonuses, units and gaps", { "PlayerData": [{ "Civ": "west" }] }, () =>
{
	const halls = [1, 2].map(player => Put("buildings/hall", player, 100 * player));
	TS_ASSERT_UNEVAL_EQUALS([1, 2].map(player => RulesOf(Put("units/villager", player, 10)).Gatherer.Capacity), [15, 10]);
	Do(1, "train", { "entities": [halls[0]], "template": "units/archer" });
	Refuse("not made here", 2, "train", { "entities": [halls[1]], "template": "units/archer" });
	Refuse("Not open to your", 1, "research", { "entities": [halls[0]], "technology": "drill" });
});

for (const [data, complaint] of [
	[{ "effects": [{ "affects": ["Military"], "path": "Helth/Max", "add": 1 }] }, "the effect on Helth/Max changes nothing"],
	[{ "requires": ["stele"] }, '"requires" must be a list'],
	[{ "cots": {} }, '"cots" is not a field']
])
{
	Fixtures.technologies.broken = data;
	TS_ASSERT(ErrorOf(Begin).startsWith(`simulation/data/technologies/broken.json: ${complaint}`));
}
