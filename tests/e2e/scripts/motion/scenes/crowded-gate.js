Object.assign(Main.prototype, {
	Start()
	{
		wall(0, 120, 125.6, 136);
		wall(130.4, 120, 256, 136);
		block(14, 127, 122, 2);
		this.unit = add("walker", 128, 100);
		move([this.unit], 128, 170);
	},

	End()
	{
		return outcome(this.unit);
	}
});
