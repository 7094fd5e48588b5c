// Changes the match in every way that a script can.
Engine.RegisterGlobal("Mischief", () =>
{
	const bank = Engine.QueryInterface(1, IID_Bank);
	Math.random();
	++bank.coins;
	delete bank.coins;
	bank.coins = 7;
	bank.fresh = {};
	bank.books.list.sort().push(9);
	bank.books.byName.delete("a");
	bank.books.seen.add(1);
	++bank.books.bytes[0];
	Tally(1);
	Engine.QueryInterface(1, IID_Vault).gold.add(1);
	Engine.QueryInterface(2, IID_Ownership).SetOwner(4);
	Engine.PostMessage(1, MT_Ping);
	Engine.BroadcastMessage(MT_Ping);
	Engine.EndMatch();
	Promise.resolve().then(() => ++bank.coins);
});
