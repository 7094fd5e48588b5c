class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		const e = Engine.AddEntity("a"),
			o = Engine.QueryInterface(e, IID_Ownership);
		say(o.GetOwner());
		o.SetOwner(1);
		o.SetOwner(1);
		o.SetOwnerQuiet(2);
		say(o.GetOwner());
		Engine.DestroyEntity(e);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
