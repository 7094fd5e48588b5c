class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const f = () => f() + 1;
		try
		{
			f();
		}
		catch
		{
			say("caught");
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
