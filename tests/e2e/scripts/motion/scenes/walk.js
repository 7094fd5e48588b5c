Object.assign(Main.prototype, {
	Start()
	{
		this.unit = add("walker", 20, 20);
		move([this.unit], 20, 60.25);
	},

	End()
	{
		return [place(this.unit), outcome(this.unit)];
	}
});
