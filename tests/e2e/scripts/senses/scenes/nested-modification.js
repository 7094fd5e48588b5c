Object.assign(Main.prototype, {
	Start()
	{
		this.unit = add("walker", 50, 50);
	},

	End()
	{
		return [get(this.unit, IID_Vision).GetRange(), system(IID_RangeManager).GetLosVisibilityPosition(100, 50, 2)];
	}
});
