Test("chat and flares reach those whom they are for", { "PlayerData": [{ "Team": 0 }, {}, { "Team": 0 }] }, () =>
{
	Do(1, "chat", { "text": "hello" });
	Do(1, "chat", { "text": "now", "to": "allies" });
	Do(1, "flare", { "x": 5, "z": 6 });
	Refuse("characters", 1, "chat", { "text": "a".repeat(401) });
	TS_ASSERT_UNEVAL_EQUALS([...Events("chat"), ...Events("signal")].map(event => event.players), [[1, 2, 3], [1, 3], [1, 3]]);
});

Test("cheats are off unless the match allows them", () => Refuse("Cheats are off", 1, "cheat", { "code": "resources" }));

Test("a cheat works, and everybody is told", { "Cheats": true }, () =>
{
	Refuse("needs the template", 1, "cheat", { "code": "spawn", "template": "special/player", "x": 5, "z": 5 });
	Do(1, "cheat", { "code": "resources" });
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).gold, Events("cheat").length], [1000 + Tuning.cheats.resources, 1]);
});
