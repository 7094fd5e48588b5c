class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		for (let i = 0; i < 3; ++i)
			Engine.AddEntity("a");
		Engine.DestroyEntity(4);
		Engine.DestroyEntity(3);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
