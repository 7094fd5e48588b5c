Object.assign(Main.prototype, {
	Start()
	{
		this.units = [add("walker", 10, 44), add("boat", 36, 12)];
		move([this.units[0]], 56, 44);
		move([this.units[1]], 10, 50);
	},

	End()
	{
		return this.units.map(unit => [outcome(unit), place(unit).x]);
	}
});
