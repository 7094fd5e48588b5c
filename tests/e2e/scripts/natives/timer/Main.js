class Main
{
	Ring(data, late)
	{
		say(Engine.GetTick(), data, late);
	}

	OnUpdate()
	{
		if (Engine.GetTick() == 1)
			Engine.QueryInterface(1, IID_Timer).SetTimeout(1, IID_Main, "Ring", 700, { "a": [1] });
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
