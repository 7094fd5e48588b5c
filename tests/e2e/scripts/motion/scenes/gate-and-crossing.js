Object.assign(Main.prototype, {
	Start()
	{
		this.walls = [wall(0, 126, 125.6, 130), wall(130.4, 126, 256, 130)];
		this.units = block(300, 90, 60, 30);
		move(this.units, 128, 200);
		this.west = block(100, 40, 118, 10);
		this.east = block(100, 196, 118, 10, 2);
		for (const unit of this.west)
			move([unit], place(unit).x + 170, place(unit).y);
		for (const unit of this.east)
			move([unit], place(unit).x - 170, place(unit).y);
		for (const unit of this.units)
			system(IID_RangeManager).EnableActiveQuery(system(IID_RangeManager).CreateActiveQuery(unit, 0, 25, [2], 0, 1, false));
	}
});
