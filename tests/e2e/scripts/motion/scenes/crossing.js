Object.assign(Main.prototype, {
	Start()
	{
		this.west = block(100, 40, 118, 10);
		this.east = block(100, 196, 118, 10, 2);
		for (const unit of this.west)
			move([unit], place(unit).x + 170, place(unit).y);
		for (const unit of this.east)
			move([unit], place(unit).x - 170, place(unit).y);
	},

	End()
	{
		return [
			this.west.filter(unit => outcome(unit) && place(unit).x > 200).length,
			this.east.filter(unit => outcome(unit) && place(unit).x < 54).length
		];
	}
});
