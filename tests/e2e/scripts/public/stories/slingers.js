Engine.RegisterGlobal("Story", function*()
{
	Put("buildings/house", 1, 20, 20);
	Do(1, "train", { "entities": [Put("buildings/barracks", 1, 40, 40)], "template": "units/slinger", "count": 3 });
	yield () => All("units/slinger").length === 3;
	Put("units/militia", 2, 80, 40);
	Do(1, "attack-move", { "entities": All("units/slinger"), "x": 80, "z": 40 });
	yield () => All("units/militia").length === 0;
	say(Stores(1).food, Stores(1).stone);
});
