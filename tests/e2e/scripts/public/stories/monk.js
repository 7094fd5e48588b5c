Engine.RegisterGlobal("Story", function*()
{
	const owner = entity => Engine.QueryInterface(entity, IID_Ownership).GetOwner();
	const entities = [Put("units/monk", 1, 50, 50)],
		target = Put("units/villager", 2, 66, 50),
		house = Put("buildings/monastery", 1, 40, 90);
	yield 0.1;
	Do(1, "convert", { entities, target });
	yield () => owner(target) == 1;
	const health = Engine.QueryInterface(target, IID_Health);
	health.SetShare(0.2);
	Do(1, "heal", { entities, target });
	yield () => health.GetPoints() > 10;
	const relic = Put("gaia/relic", 0, 60, 60);
	yield 0.1;
	Do(1, "take-relic", { entities, "target": relic });
	Do(1, "store-relic", { entities, "target": house, "queued": true });
	yield () => Stores(1).gold > 1005;
	say("done");
});
