Test("each deal pays the fee, and moves the price for everybody", () =>
{
	Refuse("needs a market", 1, "buy", { "resource": "wood" });
	Put("buildings/market", 1, 20);
	Refuse("must be one of", 1, "buy", { "resource": "gold" });
	Do(1, "buy", { "resource": "wood" });
	Do(1, "sell", { "resource": "food" });
	TS_ASSERT_UNEVAL_EQUALS(Stores(1), { "food": 900, "wood": 1100, "gold": 1000 - 130 + 70, "stone": 1000 });
	const { wood, food } = Ask("GetStatus", 2).prices;
	TS_ASSERT(wood.buy > 130 && food.sell < 70);
	Stores(1).gold = 5;
	Refuse("Not enough gold", 1, "buy", { "resource": "wood" });
});

Test("a tribute costs its fee on top", () =>
{
	Put("buildings/market", 1, 20);
	Refuse("Not enough stone", 1, "tribute", { "to": 2, "resource": "stone", "amount": 900 });
	Refuse("whole number", 1, "tribute", { "to": 2, "resource": "stone", "amount": -100 });
	Refuse("another player", 1, "tribute", { "to": 1, "resource": "stone", "amount": 100 });
	Do(1, "tribute", { "to": 2, "resource": "stone", "amount": 400 });
	TS_ASSERT_UNEVAL_EQUALS([Stores(1).stone, Stores(2).stone], [500, 1400]);
});

Test("a cart brings gold home from a friend's market, trip after trip", { "PlayerData": [{ "Team": 0 }, { "Team": 0 }] }, () =>
{
	Put("buildings/market", 1, 20);
	const entities = [Put("units/cart", 1, 26)];
	Refuse("Nothing chosen", 1, "trade", { entities, "target": Put("buildings/market", 3, 300) });
	Do(1, "trade", { entities, "target": Put("buildings/market", 2, 120) });
	Pass(30);
	TS_ASSERT_EQUALS(Stores(1).gold, 1000);
	Pass(45);
	TS_ASSERT_EQUALS(Stores(1).gold, 1040);
});
