class Main
{
	OnUpdate()
	{
		Engine.AddLocalEntity("torch");
		this.dice = Math.random();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
