class Main
{
	sum = 0;

	OnUpdate()
	{
		this.sum += Math.random();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
