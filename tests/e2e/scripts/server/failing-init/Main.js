class Main
{
	Init()
	{
		throw new Error("broken");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
