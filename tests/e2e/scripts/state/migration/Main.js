class Main
{
	hp = 5;
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
