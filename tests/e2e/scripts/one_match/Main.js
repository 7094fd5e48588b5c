class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 7)
			Engine.EndMatch({ "winners": [2, 3] });
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
