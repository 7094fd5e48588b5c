Object.assign(Main.prototype, {
	End()
	{
		const ranges = system(IID_RangeManager),
			archer = add("marker", 100, 100),
			near = add("marker", 100, 169, 2);
		add("marker", 100, 170, 2);
		get(archer, IID_Position).SetHeightOffset(6);
		return [
			ranges.GetEffectiveParabolicRange(archer, near, 60, 4),
			ranges.GetEffectiveParabolicRange(near, archer, 10, 0),
			ranges.ResetActiveQuery(ranges.CreateActiveParabolicQuery(archer, 0, 60, 4, [2], 0, 1)).map(entity => entity == near)
		];
	}
});
