class Main
{
	Serialize()
	{
		while (true);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
