class Main
{
	OnUpdate()
	{
		say(1);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
