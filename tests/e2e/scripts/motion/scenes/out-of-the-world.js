Object.assign(Main.prototype, {
	End()
	{
		return get(Engine.AddEntity("walker"), IID_UnitMotion).MoveToPointRange(9, 9, 0, 0);
	}
});
