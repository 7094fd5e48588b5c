Object.assign(Main.prototype, {
	Start()
	{
		add("keep", 100, 100);
		this.unit = add("walker", 100, 160, 2);
		get(this.unit, IID_UnitMotion).MoveToPointRange(100, 120, 0, 0);
		Engine.AddComponent(add("marker", 204, 100), "TerritoryInfluence", { "Radius": 16 });
	},

	End()
	{
		const land = system(IID_TerritoryManager);
		return [
			[100, 135, 136, 204].map(x => land.GetOwner(x, 100)),
			land.IsConnected(130, 100),
			land.IsConnected(204, 100),
			land.GetNeighbours(204, 100, false),
			get(this.unit, IID_Ear).territory
		];
	}
});
