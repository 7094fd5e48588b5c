class Main
{
	OnUpdate()
	{
		Count();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
