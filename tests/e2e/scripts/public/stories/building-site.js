Engine.RegisterGlobal("Story", function*()
{
	const crowd = Crowd(9, "units/militia", 1, 62, 62);
	Do(1, "build", { "entities": [Put("units/villager", 1, 63, 63)], "template": "buildings/barracks", "x": 62, "z": 62 });
	yield () => IsFinished(All("buildings/barracks")[0]);
	say(crowd.map(PlaceOf).filter(({ x, z }) => Math.abs(x - 62) < 6 && Math.abs(z - 62) < 6).length);
});
