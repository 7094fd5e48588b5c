class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 1)
		{
			Engine.AddEntities("coal", 3000);
			Engine.AddEntities("ice", 3000);
			this.kept = Engine.QueryInterface(7, IID_Heat);
		}
		rule.ForEach(
			({ id, rate, level, glow }, count) =>
			{
				for (let i = 0; i < count; ++i)
				{
					level[i] += id[i] % 3;
					glow[i] = id[i] == 9 ? 0 / 0 : glow[i] + rate[i];
				}
			},
			{ "share": 2 }
		);
		++this.kept.level;
		Engine.DestroyEntity(10 + Math.floor(Math.random() * 6000));
		if (Engine.GetTick() == 3)
		{
			Engine.DestroyEntities(256, 4000);
			Engine.AddEntity("ice");
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
