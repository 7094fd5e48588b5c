Object.assign(Main.prototype, {
	Start()
	{
		add("walker", 50, 50);
	},

	End()
	{
		return system(IID_RangeManager).GetLosVisibilityPosition(52, 50, 1);
	}
});
