class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const e = Engine.AddEntity("a");
		Engine.QueryInterface(e, IID_Position).JumpTo(4, 5);
		Engine.EmitEvent("born", e);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
