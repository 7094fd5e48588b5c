class Main
{
	OnUpdat() {}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
