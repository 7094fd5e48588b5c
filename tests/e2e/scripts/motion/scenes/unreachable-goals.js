Object.assign(Main.prototype, {
	Start()
	{
		wall(100, 100, 140, 104);
		wall(100, 136, 140, 140);
		wall(100, 100, 104, 140);
		wall(136, 100, 140, 140);
		this.units = [add("walker", 50, 50), add("walker", 50, 120)];
		move([this.units[0]], -5000, 50.5);
		move([this.units[1]], 110.5, 120.5);
	},

	End()
	{
		return this.units.map(unit => [outcome(unit), place(unit).x]);
	}
});
