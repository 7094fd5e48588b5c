Object.assign(Main.prototype, {
	Start()
	{
		place("man", 1, 10, 10);
		place("man", 1, 10, 50);
		get(2, "Motion").goalX = 900 * 1024;
		get(3, "Motion").goalZ = 54 * 1024;
	},

	End()
	{
		say(Math.round(get(2, "Position").x / 1024), Math.round(get(3, "Position").z / 102.4), get(3, "Motion").vz);
	}
});
