Object.assign(Main.prototype, {
	Start()
	{
		Engine.AddComponent(SYSTEM_ENTITY, "Position", {}).JumpTo(50, 50);
		add("walker", 52, 50);
	},

	End()
	{
		return system(IID_RangeManager).GetLosVisibility(SYSTEM_ENTITY, 1);
	}
});
