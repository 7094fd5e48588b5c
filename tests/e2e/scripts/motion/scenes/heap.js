Object.assign(Main.prototype, {
	Start()
	{
		this.units = Array.from({ "length": 1000 }, () => add("walker", 128, 128));
	},

	End()
	{
		return closest(this.units);
	}
});
