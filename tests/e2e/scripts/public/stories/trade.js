Engine.RegisterGlobal("Story", function*()
{
	for (const [post, trader, x, start] of [
		["market", "trade_cart", 60, 80],
		["dock", "trade_cog", 130, 146]
	])
	{
		Put("buildings/" + post, 1, x, 30);
		const target = Put("buildings/" + post, 2, x, 160),
			before = Stores(1).gold;
		Do(1, "diplomacy", { "to": 2, "stance": "ally" });
		Do(2, "diplomacy", { "to": 1, "stance": "ally" });
		const unit = Put("units/" + trader, 1, start, 140);
		yield 0.1;
		Do(1, "trade", { "entities": [unit], target });
		yield () => Stores(1).gold > before;
		Remove(unit);
		say(trader);
	}
});
