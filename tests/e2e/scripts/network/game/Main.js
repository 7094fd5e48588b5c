class Main
{
	sum = 0;

	OnTurnStart()
	{
		for (let i = 0; Engine.GetTick() == 1 && i < 300; ++i)
			Engine.QueryInterface(Engine.AddEntity("units/archer"), IID_Position).JumpTo(i, 0);
		this.sum = (this.sum * 31 + Math.floor(Math.random() * 1000)) % 1000003;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
