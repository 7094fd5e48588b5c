Object.assign(Main.prototype, {
	Start()
	{
		Engine.AddEntities("man", 30000);
		Object.assign(get(place("man", 200, 0, 0), "Position"), { "x": -2147483648, "z": 2147483647 });
	},

	End()
	{
		say(get(30002, "Position").x, get(30002, "Position").z < 2 ** 25);
	}
});
