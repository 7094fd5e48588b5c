class Main
{
	OnUpdate()
	{
		Date.now();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
