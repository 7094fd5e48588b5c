class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		Engine.AddEntities("coal", 600);
		Engine.AddEntity("ice");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
