const gift = { "type": "give", "player": 1, "amounts": { "gold": 1 } };

Test("a trigger fires once, or each second if it repeats", { "Triggers": [
	{ "name": "once", "when": [{ "type": "time", "seconds": 2 }], "then": [{ "type": "message", "text": "Hello" }] },
	{ "name": "often", "repeat": true, "when": [{ "type": "after", "trigger": "once", "seconds": 1 }], "then": [gift] }
] }, () =>
{
	Pass(5.5);
	TS_ASSERT_UNEVAL_EQUALS([Events("message").length, Stores(1).gold, Ask("GetObjectives").message], [1, 1003, "Hello"]);
});

Test("a trigger can ask what is selected", { "Triggers": [
	{ "name": "picked", "when": [{ "type": "selected", "player": 1, "class": "Villager" }], "then": [gift] }
] }, () =>
{
	for (const [template, gold] of [["units/king", 1000], ["units/villager", 1001]])
	{
		Do(1, "select", { "entities": [Put(template, 1, 10)] });
		Pass(1.1);
		TS_ASSERT_EQUALS(Stores(1).gold, gold);
	}
});

Test("triggers are asked before victory is judged", { "Victory": "conquest", "Triggers": [{
	"name": "rescue", "when": [{ "type": "has", "player": 1, "class": "Unit", "not": true }],
	"then": [{ "type": "spawn", "player": 1, "template": "units/soldier", "x": 50, "z": 50, "count": 3 }]
}] }, () =>
{
	Pass(1.1);
	TS_ASSERT_UNEVAL_EQUALS([System(IID_Referee).result.winners, All("units/soldier").length], [[1], 3]);
});

for (const [word, complaint] of [
	[{ "type": "tiem" }, '"type" must be one of time'],
	[{ "type": "after", "trigger": "b" }, '"trigger" must be one of a'],
	[{ "type": "has", "player": 7 }, '"player" must be a player']
])
	TS_ASSERT(ErrorOf(() => Begin({ "Triggers": [{ "name": "a", "when": [word], "then": [] }] })).includes(complaint));
