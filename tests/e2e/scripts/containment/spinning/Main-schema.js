class Main
{
	static get Schema()
	{
		while (true);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
