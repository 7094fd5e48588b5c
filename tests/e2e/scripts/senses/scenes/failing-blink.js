Object.assign(Main.prototype, {
	Start()
	{
		add("keep", 100, 100);
		this.owner = system(IID_TerritoryManager).GetOwner(110, 100);
	},

	End()
	{
		return this.owner ?? null;
	}
});
