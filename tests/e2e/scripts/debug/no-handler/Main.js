class Main
{
	n = 4;
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
