class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 1)
			Engine.QueryInterface((Engine.AddEntity("a"), Engine.AddEntity("a")), IID_RallyPointRenderer).SetPosition();
		say(...[2, 3].map(entity => Engine.QueryInterface(entity, IID_RallyPointRenderer).IsSet()));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
