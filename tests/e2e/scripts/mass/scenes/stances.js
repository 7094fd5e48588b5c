Object.assign(Main.prototype, {
	Start()
	{
		place("post", 2, 20, 20);
		for (const stance of [1, 2])
			get(place("man", 1, 20, 17 + (1.5 * stance * stance) / 2 + 0.75), "Attack").stance = stance;
	},

	End()
	{
		say(get(3, "Attack").target, get(4, "Attack").target, get(2, "Health").hitpoints);
	}
});
