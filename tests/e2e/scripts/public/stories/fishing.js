Engine.RegisterGlobal("Story", function*()
{
	Put("buildings/house", 1, 60, 60);
	say(Ask("GetPlacement", 1, "buildings/dock", 100, 62).reason, Ask("GetPlacement", 1, "buildings/house", 140, 62).reason);
	Do(1, "build", { "entities": Crowd(3, "units/villager", 1, 110, 60), "template": "buildings/dock", "x": 130, "z": 62 });
	const entities = All("buildings/dock");
	yield () => IsFinished(entities[0]);
	Do(1, "rally", { entities, "x": 150, "z": 90, "target": Put("gaia/fish", 0, 150, 90) });
	Do(1, "train", { entities, "template": "units/fishing_boat" });
	yield () => Stores(1).food > 1000;
	say(Stores(1).food);
});
