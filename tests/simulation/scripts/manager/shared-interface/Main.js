class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		["b", "a", "b"].forEach(n => Engine.AddEntity(n));
		say(Engine.GetEntitiesWithInterface(IID_A));
		Engine.BroadcastMessage(MT_Ping);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
