Engine.RegisterGlobal("Story", function*()
{
	Put("buildings/town_centre", 1, 104, 40);
	const starts = [
		["gaia/oak", 86, 30],
		["gaia/gold", 86, 50],
		["gaia/stone", 102, 22],
		["gaia/berries", 102, 58],
		["gaia/sheep", 118, 56],
		["gaia/deer", 110, 70],
		["gaia/fish", 130, 38],
		["buildings/farm", 118, 26]
	];
	for (const [template, x, z] of starts)
	{
		const target = Put(template, +template.endsWith("farm"), x, z);
		const before = SumPrice(Stores(1));
		const villager = Put("units/villager", 1, 92, 40);
		Do(1, "smart", { "entities": [villager], target, x, z });
		yield () => SumPrice(Stores(1)) > before;
		Remove(villager);
	}
	say(Stores(1));
});
