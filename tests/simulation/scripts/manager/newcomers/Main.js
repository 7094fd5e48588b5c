class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		Engine.AddLocalEntity("a");
		Engine.AddEntity("a");
		Engine.AddEntity("b");
		Engine.BroadcastMessage(MT_Ping);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
