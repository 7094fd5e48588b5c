Object.assign(Main.prototype, {
	End()
	{
		return [system(IID_Terrain).GetMapSize(), system(IID_Terrain).GetGroundLevel(5, 5), listEntities()];
	}
});
