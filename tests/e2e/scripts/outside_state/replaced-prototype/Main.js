class Main
{
	OnUpdate()
	{
		Object.setPrototypeOf(this, { OnUpdate() {} });
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
