class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 3)
			print("ready\n");
		if (Engine.GetTick() > 1)
			return;
		wall(100, 40, 140, 80);
		const unit = add("walker", 30, 128),
			ranges = system(IID_RangeManager);
		get(unit, IID_UnitMotion).SetSpeedMultiplier(0.001);
		get(unit, IID_UnitMotion).MoveToPointRange(220, 128, 0, 0);
		ranges.EnableActiveQuery(ranges.CreateActiveQuery(add("marker", 128, 200, 0), 0, 30, [1], 0, 1, false));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
