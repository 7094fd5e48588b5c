Object.assign(Main.prototype, {
	Start()
	{
		wall(0, 126, 122, 130);
		wall(134, 126, 256, 130);
		get(wall(122, 126, 134, 130), IID_Obstruction).SetOpenFor([1]);
		this.units = [add("walker", 100, 100, 1), add("walker", 150, 100, 2)];
		move(this.units, 128, 160);
	},

	End()
	{
		return this.units.map(unit => [outcome(unit), place(unit).y > 130]);
	}
});
