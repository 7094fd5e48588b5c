Engine.RegisterGlobal("Story", function*()
{
	for (const pair of [
		["pikeman", "knight"],
		["knight", "crossbowman"],
		["skirmisher", "archer"],
		["swordsman", "pikeman"]
	])
	{
		const names = pair.map(name => `units/${name}`);
		names.forEach((name, side) =>
			Do(side + 1, "attack-move", {
				"x": 60,
				"z": 110 - 70 * side,
				"entities": Crowd(Math.round(1100 / SumPrice(PriceOf(System(IID_Rulebook).Plain(name)))), name, side + 1, 60, 50 + 50 * side)
			})
		);
		yield () => names.some(name => All(name).length === 0);
		say(pair.find(name => All(`units/${name}`).length > 0));
		names.flatMap(All).forEach(Remove);
	}
});
