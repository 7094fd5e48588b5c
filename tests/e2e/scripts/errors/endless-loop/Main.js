const WAY = "Spin";

class Main
{
	OnUpdate()
	{
		this[WAY]();
	}

	Spin()
	{
		while (WAY);
	}

	Catch()
	{
		for (;;)
			try
			{
				this.Spin();
			}
			catch
			{
				// The stop must get past this.
			}
	}

	Chain()
	{
		const again = () => Promise.resolve().then(again);
		again();
	}

	Backtrack()
	{
		/(a+)+b/.test("a".repeat(80));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
