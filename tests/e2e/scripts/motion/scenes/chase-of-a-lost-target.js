Object.assign(Main.prototype, {
	Start()
	{
		wall(60, 40, 64, 200);
		this.prey = add("walker", 80, 100, 2);
		this.unit = add("walker", 40, 100);
		get(this.prey, IID_UnitMotion).SetSpeedMultiplier(0.4);
		move([this.prey], 240, 100);
		get(this.unit, IID_UnitMotion).MoveToTargetRange(this.prey, 0, 2);
	},

	Each(tick)
	{
		if (tick == 5)
			Engine.DestroyEntity(this.prey);
	},

	End()
	{
		return outcome(this.unit);
	}
});
