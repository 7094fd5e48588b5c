Object.assign(Main.prototype, {
	End()
	{
		const land = system(IID_Terrain);
		return [land.GetGroundLevel(10, 5), land.GetKind(5, 31), land.GetKind(5, 32), this.told, this.Tell(), listEntities()];
	}
});
