class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		try
		{
			Engine.PostMessage(Engine.AddEntity("a"), MT_Ping);
			say("sent");
		}
		catch
		{
			say("caught");
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
