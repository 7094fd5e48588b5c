class Main
{
	OnUpdate()
	{
		this.v = [undefined, 0, -0, "0", NaN, NaN, () => 1][Engine.GetTick() - 1];
		if (Engine.GetTick() == 7)
			null.x;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
