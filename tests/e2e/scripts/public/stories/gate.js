Engine.RegisterGlobal("Story", function*()
{
	for (let x = 2; x < 130; x += 4)
		Put("buildings/wall", 1, x, 62);
	Do(1, "build", { "entities": Crowd(4, "units/villager", 1, 62, 50), "template": "buildings/gate", "x": 62, "z": 62 });
	yield () => IsFinished(All("buildings/gate")[0]);
	for (const [player, locked] of [
		[1, false],
		[2, false],
		[1, true]
	])
	{
		Do(1, "lock", { "entities": All("buildings/gate"), locked });
		const king = Put("units/king", player, 30, 40);
		Do(player, "walk", { "entities": [king], "x": 30, "z": 90 });
		yield 25;
		say(PlaceOf(king).z > 62);
		Remove(king);
	}
});
