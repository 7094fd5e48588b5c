class Main
{
	OnUpdate()
	{
		say(Engine.GetTick());
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
