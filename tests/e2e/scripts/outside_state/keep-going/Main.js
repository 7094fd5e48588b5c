class Main
{
	Init()
	{
		Engine.AddEntity("cow");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
