class Main
{
	noise = Array.from({ "length": 20000 }, Math.random);

	OnUpdate()
	{
		this.noise[Engine.GetTick() % 20000] = Math.random();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
