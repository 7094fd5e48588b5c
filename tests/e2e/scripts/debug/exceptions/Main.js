class Main
{
	Fail()
	{
		null.x;
	}

	OnUpdate()
	{
		try
		{
			this.Fail(); // Caught.
		}
		catch
		{
			// Only the filter "all" stops for this one.
		}
		for (let i = 0; i < 1; ++i)
			this.Fail(); // Uncaught.
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
