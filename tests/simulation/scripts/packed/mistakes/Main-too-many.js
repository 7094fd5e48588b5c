class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		try
		{
			Engine.AddEntities("coal", 2e7);
		}
		catch
		{
			// Passing the limit must end the match all the same.
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
