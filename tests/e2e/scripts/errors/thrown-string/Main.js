class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		throw "oops";
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
