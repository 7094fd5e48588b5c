Engine.RegisterGlobal("Story", function*()
{
	const [scout, house] = [Put("units/king", 1, 60, 60), Put("buildings/house", 2, 60, 76)];
	yield 1;
	Do(1, "walk", { "entities": [scout], "x": 60, "z": 10 });
	yield 12;
	Query(house, IID_Health).Kill();
	const mill = Put("buildings/mill", 2, 72, 76);
	yield 1;
	say(
		Ask("GetRemembered", 1).map(memory => memory.template),
		Ask("GetEntity", 1, mill)
	);
	Do(1, "walk", { "entities": [scout], "x": 64, "z": 64 });
	yield 12;
	say(Ask("GetRemembered", 1), Ask("GetEntity", 1, mill).name);
});
