class Main
{
	OnUpdate()
	{
		Tell();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
