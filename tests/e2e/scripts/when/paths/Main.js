class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 2)
			Engine.DestroyEntity(4);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
