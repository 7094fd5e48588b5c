class Bank
{
	coins = 1;
	books = { "list": [3, 1], "byName": new Map([["a", 1]]), "seen": new Set(), "bytes": new Uint8Array(2) };

	Init()
	{
		Engine.AddEntity("post");
	}

	OnPing()
	{
		++this.coins;
	}

	OnUpdate()
	{
		say(
			Math.random(),
			this.coins,
			Object.keys(this),
			this.books.list,
			[...this.books.byName],
			this.books.seen.size,
			this.books.bytes[0],
			Tally(0),
			Engine.QueryInterface(2, IID_Ownership).GetOwner(),
			Engine.QueryInterface(1, IID_Vault).gold.size,
			Math.extra
		);
	}
}
Engine.RegisterSystemComponentType(IID_Bank, "Bank", Bank);
