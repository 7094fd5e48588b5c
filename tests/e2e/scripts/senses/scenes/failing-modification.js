Object.assign(Main.prototype, {
	Start()
	{
		this.unit = add("walker", 50, 50);
		add("keep", 100, 100);
	},

	End()
	{
		return [
			get(this.unit, IID_UnitMotion).GetWalkSpeed(),
			get(this.unit, IID_Vision).GetRange(),
			system(IID_RangeManager).GetLosVisibilityPosition(60, 50, 1),
			system(IID_TerritoryManager).GetOwner(130, 100)
		];
	}
});
