class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 9)
			throw new Error("broken");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
