Engine.RegisterGlobal("Story", function*()
{
	for (let x = 42; x < 80; x += 4)
		Put("gaia/oak", 0, x, 90);
	const entities = [...Crowd(12, "units/spearman", 1, 60, 20), ...Crowd(4, "units/knight", 1, 72, 20)];
	Do(1, "walk", { entities, "x": 60, "z": 160 });
	yield 10;
	const along = entities.map(unit => PlaceOf(unit).z);
	say(Math.max(...along) - Math.min(...along) < 20);
	yield () => entities.every(unit => Query(unit, IID_UnitAI).orders.length === 0);
	say(entities.every(unit => Distance(PlaceOf(unit), { "x": 60, "z": 160 }) < 14));
});
