Object.assign(Main.prototype, {
	End()
	{
		const land = system(IID_Terrain);
		return [
			land.GetMapSize(),
			land.GetGroundLevel(25, 10),
			land.GetKind(9, 9),
			land.GetKind(30, 9),
			system(IID_WaterManager).GetWaterLevel(0, 0),
			["default", "building"].map(name => system(IID_Pathfinder).IsPassable(name, 10, 10)),
			InitAttributes.settings.PlayerData.map(each => each.Name),
			listEntities()
		];
	}
});
