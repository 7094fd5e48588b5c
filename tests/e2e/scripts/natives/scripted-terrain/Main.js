class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const e = Engine.AddEntity("a"),
			p = Engine.QueryInterface(e, IID_Position);
		p.JumpTo(8, 0);
		say(p.GetPosition().y);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
