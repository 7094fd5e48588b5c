Object.assign(Main.prototype, {
	Start()
	{
		this.leader = add("walker", 40, 40);
		this.units = block(6, 20, 20, 3);
		move([this.leader], 140, 40);
		this.units.forEach((unit, i) => get(unit, IID_UnitMotion).MoveToFormationOffset(this.leader, 3 * i - 7.5, -4));
	},

	End()
	{
		return this.units.map(unit => [outcome(unit), Math.round(place(unit).x), Math.round(place(unit).y - 0.5)]);
	}
});
