class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		Engine.AddEntity("coal");
		rule.ForEach(() => rule.ForEach(() => {}));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
