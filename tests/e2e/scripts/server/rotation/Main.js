class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 20)
		{
			print(`on ${InitAttributes.map}\n`);
			Engine.EndMatch();
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
