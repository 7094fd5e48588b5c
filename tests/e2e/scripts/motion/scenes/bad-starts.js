Object.assign(Main.prototype, {
	Start()
	{
		add("house", 100, 100);
		this.units = [add("walker", 100, 101), add("walker", -30, 60)];
		move([this.units[0]], 100, 60);
		move([this.units[1]], 60, 60);
	},

	End()
	{
		return this.units.map(outcome);
	}
});
