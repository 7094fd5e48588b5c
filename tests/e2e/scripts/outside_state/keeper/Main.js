class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() <= 2)
			Engine.AddEntity("keeper");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
