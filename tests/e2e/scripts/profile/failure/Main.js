class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 2)
			Engine.QueryInterface();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
