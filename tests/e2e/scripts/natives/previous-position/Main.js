class Main
{
	OnUpdate()
	{
		const t = Engine.GetTick(),
			p = Engine.QueryInterface(t == 1 ? Engine.AddEntity("a") : 2, IID_Position);
		if (t < 5)
			p.MoveTo(t, 1);
		say(p.GetPreviousPosition2D().x);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
