class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		for (let i = 0; i < 700; ++i)
			Engine.AddEntity("a");
		Engine.BroadcastMessage(MT_Ping);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
