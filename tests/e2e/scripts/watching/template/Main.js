class Main
{
	OnTurnStart()
	{
		if (Engine.GetTick() == 1)
			Engine.AddEntity("a");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
