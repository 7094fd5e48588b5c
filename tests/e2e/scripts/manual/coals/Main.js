class Main
{
	OnTurnStart()
	{
		if (Engine.GetTick() == 4)
			say(Engine.QueryInterface(1000001, IID_Heat).degrees);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
