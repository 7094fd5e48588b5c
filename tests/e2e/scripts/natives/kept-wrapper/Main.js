class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 1)
		{
			for (let i = 0; i < 1000; ++i)
				Engine.QueryInterface(Engine.AddEntity("a"), IID_Ownership).SetOwner(i);
			this.kept = Engine.QueryInterface(900, IID_Ownership);
			this.gone = Engine.QueryInterface(5, IID_Ownership);
			for (let e = 2; e < 800; ++e)
				Engine.DestroyEntity(e);
		}
		this.kept.SetOwner(this.kept.GetOwner() + 1);
		try
		{
			say(this.kept.GetOwner(), this.gone.GetOwner());
		}
		catch (e)
		{
			say(this.kept.GetOwner(), e.message.split(";")[0]);
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
