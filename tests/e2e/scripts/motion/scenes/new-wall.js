Object.assign(Main.prototype, {
	Start()
	{
		this.units = [add("walker", 20, 100)];
		this.walls = [];
		move(this.units, 200, 100);
	},

	Each(tick)
	{
		if (tick == 10)
			this.walls.push(wall(120, 30, 124, 170));
		if (tick == 25)
			this.turned = Math.abs(place(this.units[0]).y - 100) > 5;
		requireOutside(this.units, this.walls);
	},

	End()
	{
		return [this.turned, outcome(this.units[0])];
	}
});
