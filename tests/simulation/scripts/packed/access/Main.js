class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;

		const first = Engine.AddEntities("coal", 2),
			ice = Engine.AddEntity("ice"),
			heat = Engine.QueryInterface(first, IID_Heat);
		heat.level += 2;
		say(first, ice, heat.level, heat.Rate, Engine.QueryInterface(ice, IID_Heat).level, Engine.QueryInterface(1, IID_Heat));
		Engine.DestroyEntity(3);
		Engine.FlushDestroyedEntities();
		say(Engine.GetEntitiesWithInterface(IID_Heat));
		for (const wrong of [() => (heat.level = 1e6), () => (heat.Rate = 1), () => (heat.levle = 1), () => (heat.level = "1")])
			try
			{
				wrong();
			}
			catch
			{
				say(heat.level);
			}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
