class Main
{
	OnUpdate(m)
	{
		say(m.turnLength);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
