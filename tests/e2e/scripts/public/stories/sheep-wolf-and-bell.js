Engine.RegisterGlobal("Story", function*()
{
	const sheep = Put("gaia/sheep", 0, 100, 30),
		entities = [Put("units/villager", 1, 30, 30)];
	Put("buildings/town_centre", 1, 40, 150);
	Do(1, "walk", { entities, "x": 96, "z": 30 });
	yield () => Engine.QueryInterface(sheep, IID_Ownership).GetOwner() == 1;
	const health = Engine.QueryInterface(entities[0], IID_Health),
		wolf = Put("gaia/wolf", 0, 90, 38);
	yield () => health.IsHurt();
	Remove(wolf);
	const near = Engine.QueryInterface(Put("units/villager", 1, 40, 125), IID_Position);
	Do(1, "bell", { "ring": true });
	yield () => !near.IsInWorld();
	Do(1, "bell", { "ring": false });
	yield () => near.IsInWorld();
	say("done");
});
