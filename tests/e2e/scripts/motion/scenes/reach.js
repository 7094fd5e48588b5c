const REACH = 0;

Object.assign(Main.prototype, {
	Start()
	{
		this.house = add("house", 100, 100, 1, 0.6);
		this.unit = add("walker", 60, 83);
		get(this.unit, IID_UnitMotion).MoveToTargetRange(this.house, 0, REACH);
	},

	End()
	{
		return [outcome(this.unit), system(IID_ObstructionManager).DistanceToTarget(this.unit, this.house)];
	}
});
