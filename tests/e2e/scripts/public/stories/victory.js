const GOAL = "wonder";

Engine.RegisterGlobal("Story", function*()
{
	Put("units/villager", 1, 170, 170);
	Put("units/villager", 2, 20, 20);
	if (GOAL === "wonder")
		Put("buildings/wonder", 2, 50, 50);
	else
	{
		const entities = [Put("units/monk", 2, 50, 50)],
			target = Put("gaia/relic", 0, 56, 50);
		yield 0.1;
		Do(2, "take-relic", { entities, target });
		Do(2, "store-relic", { entities, "target": Put("buildings/monastery", 2, 50, 80), "queued": true });
	}
	yield 3000;
});
