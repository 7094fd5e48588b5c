class Main
{
	OnUpdate()
	{
		this.a.b;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
