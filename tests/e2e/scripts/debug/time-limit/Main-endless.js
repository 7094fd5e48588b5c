class Main
{
	OnUpdate()
	{
		for (;;);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
