Object.assign(Main.prototype, {
	Start()
	{
		// Each pair stands alone: one within the near search, and one past it.
		for (let player = 2; player <= 17; ++player)
			for (const gap of [1, 6])
			{
				place("post", player - 1, 100 * player, 100 * gap);
				place("post", player, 100 * player + gap, 100 * gap);
			}
	},

	End()
	{
		say(
			Engine.GetEntitiesWithInterface(IID_MassOwner)
				.map(id => (get(id, "Attack").target == (id ^ 1) ? "x" : get(id, "Attack").target))
				.join("")
		);
	}
});
