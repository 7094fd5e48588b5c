Engine.RegisterGlobal("Story", function*()
{
	const army = [...Crowd(8, "units/militia", 1, 100, 60), Put("units/ram", 1, 110, 70)];
	const ship = Put("units/transport", 1, 150, 120);
	Do(1, "smart", { "entities": army, "target": ship, "x": 150, "z": 120 });
	yield () => !army.some(IsPresent);
	Do(1, "smart", { "entities": [ship], "x": 175, "z": 40 });
	yield () => army.every(IsPresent);
	say(army.every(unit => PlaceOf(unit).x > 157));
	const galley = Put("units/galley", 2, 145, 50);
	yield 0.5;
	Do(2, "attack", { "entities": [galley], "target": ship });
	yield () => !IsPresent(ship);
});
