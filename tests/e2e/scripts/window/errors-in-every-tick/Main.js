class Main
{
	OnUpdate()
	{
		print(`tick ${Engine.GetTick()} made ${Engine.AddEntity("lost")}\n`);
		null.x;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
