const CHECKS_WALLS = true;

// Three units of 1.6 m fit through the gate, and no more.
Object.assign(Main.prototype, {
	Start()
	{
		this.walls = [wall(0, 126, 125.6, 130), wall(130.4, 126, 256, 130)];
		this.units = block(300, 90, 60, 30);
		move(this.units, 128, 200);
	},

	Each()
	{
		if (CHECKS_WALLS)
			requireOutside(this.units, this.walls);
	},

	End()
	{
		return [
			this.units.filter(unit => outcome(unit) && Math.hypot(place(unit).x - 128, place(unit).y - 200) < 30).length,
			closest(this.units)
		];
	}
});
