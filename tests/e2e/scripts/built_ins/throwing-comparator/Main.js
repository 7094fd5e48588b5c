class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const items = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0];
		try
		{
			items.sort((a, b) => (b ? a - b : null.key));
		}
		catch
		{
			say(items.join(""));
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
