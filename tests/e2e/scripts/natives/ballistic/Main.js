class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 1)
		{
			const e = Engine.AddEntity("a"),
				p = Engine.QueryInterface(e, IID_Position);
			p.JumpTo(0, 0);
			p.MoveTo(10, 0);
		}
		const { x, y } = Engine.QueryInterface(2, IID_Position).GetPosition();
		say(+x.toFixed(2), +y.toFixed(2));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
