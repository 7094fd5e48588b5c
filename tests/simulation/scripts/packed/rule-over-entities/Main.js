class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;

		Engine.AddEntities("coal", 9000);
		for (let id = 600; id < 5000; id += 7)
			Engine.DestroyEntity(id);
		Engine.FlushDestroyedEntities();
		const seen = [],
			some = [];
		rule.ForEach(({ id, glow, level }) =>
		{
			seen.push(...id);
			level.set(id);
			glow.fill(1);
		});
		rule.ForEach(({ id }) => some.push(...id), { "first": 598, "count": 5 });
		say(
			seen.join() == Engine.GetEntitiesWithInterface(IID_Heat).join(),
			some,
			Engine.GetComponentsWithInterface(IID_Heat).every(heat => heat.level == heat.entity && heat.glow == 0)
		);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
