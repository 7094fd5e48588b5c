class Main
{
	OnUpdate()
	{
		this.act?.();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
