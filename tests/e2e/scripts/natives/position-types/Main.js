class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const e = Engine.AddEntity("a"),
			p = Engine.QueryInterface(e, IID_Position);
		say(p.IsInWorld());
		p.JumpTo(1.5, -3);
		p.TurnTo(1);
		say(p.GetPosition(), p.GetPosition2D());
		p.MoveOutOfWorld();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
