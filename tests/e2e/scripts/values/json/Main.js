const TEXT = "null";

class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		say(JSON.parse(TEXT));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
