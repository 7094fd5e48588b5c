Object.assign(Main.prototype, {
	Start()
	{
		add("shy", 50, 50);
	},

	End()
	{
		return system(IID_RangeManager).GetLosVisibilityPosition(60, 50, 1);
	}
});
