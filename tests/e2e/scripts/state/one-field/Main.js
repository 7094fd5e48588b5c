class Main
{
	n = 1;
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
