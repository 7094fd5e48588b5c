Object.assign(Main.prototype, {
	Start()
	{
		place("man", 1, 10, 10);
		place("post", 2, 20, 15);
	},

	End()
	{
		say(get(3, "Health").hitpoints, get(2, "Attack").target);
	}
});
