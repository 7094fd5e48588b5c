class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		try
		{
			Engine.QueryInterface("1", IID_Main);
		}
		catch
		{
			say("caught");
		}
		say("after");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
