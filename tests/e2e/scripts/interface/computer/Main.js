class Main
{
	sum = 0;

	OnUpdate()
	{
		Engine.EmitEvent("n", Engine.GetTick());
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
