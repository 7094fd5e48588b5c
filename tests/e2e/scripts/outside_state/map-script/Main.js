class Main
{
	OnUpdate()
	{
		this.Wave();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
