class Main
{
	sum = 0;

	Init()
	{
		this.noise = Array.from({ "length": 20000 }, Math.random);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
