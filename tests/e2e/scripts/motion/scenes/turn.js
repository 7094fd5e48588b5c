Object.assign(Main.prototype, {
	Start()
	{
		this.unit = add("walker", 20, 60);
		move([this.unit], 20, 20);
	},

	End()
	{
		return [Math.abs(get(this.unit, IID_Position).GetRotation().y), place(this.unit).y];
	}
});
