class Main
{
	OnUpdate()
	{
		print(`at ${Engine.GetTick()}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
