let made;

class Main
{
	OnUpdate()
	{
		say((made ??= () => "old")());
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
