class Main
{
	Init()
	{
		say(Math.random(), typeof InitAttributes);
	}

	OnUpdate()
	{
		say(Math.random(), InitAttributes.settings);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
