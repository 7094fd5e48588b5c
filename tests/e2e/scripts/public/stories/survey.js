Engine.RegisterGlobal("Story", function*()
{
	const homes = All("buildings/town_centre").map(PlaceOf);
	const doors = All("units/scout").map(PlaceOf);
	for (const name of ["gaia/gold", "gaia/stone", "gaia/berries", "gaia/sheep"])
		say(homes.every(home => All(name).filter(entity => Distance(PlaceOf(entity), home) < 64).length >= 4));
	say(homes.length, doors.filter(({ x, z }) => System(IID_Pathfinder).IsReachable("large", doors[0].x, doors[0].z, x, z)).length);
	yield 0;
});
