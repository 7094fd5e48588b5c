class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		/* new */ this.n = 1;
		Engine.AddLocalEntity("a");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
