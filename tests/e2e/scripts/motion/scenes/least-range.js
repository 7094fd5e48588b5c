Object.assign(Main.prototype, {
	Start()
	{
		this.house = add("house", 100, 100);
		this.unit = add("walker", 100, 106);
		get(this.unit, IID_UnitMotion).MoveToTargetRange(this.house, 20, -1);
	},

	End()
	{
		return [outcome(this.unit), system(IID_ObstructionManager).DistanceToTarget(this.unit, this.house)];
	}
});
