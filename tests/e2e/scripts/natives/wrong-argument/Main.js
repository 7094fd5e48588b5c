class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const e = Engine.AddEntity("a"),
			p = Engine.QueryInterface(e, IID_Position);
		p.JumpTo(1, NaN);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
