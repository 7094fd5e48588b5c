class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;

		for (const count of [700, 900, 1, 1, 300, 1, 800, 2000])
		{
			this.odd = !this.odd;
			Engine.AddEntities(this.odd ? "coal" : "ice", count);
		}
		for (const share of [0, 0.01, 0.4, 0.97])
		{
			for (const id of Engine.GetEntitiesWithInterface(IID_Heat))
				if (Math.random() < share)
					Engine.DestroyEntity(id);
			Engine.FlushDestroyedEntities();
			const seen = [];
			rule.ForEach(({ id, start, rate }) => id.forEach((each, i) => seen.push([each, start[i], rate[i]])));
			say(
				seen.length > 20,
				seen.join() ==
					Engine.GetComponentsWithInterface(IID_Heat)
						.map(heat => [heat.entity, heat.Start, heat.Rate])
						.join()
			);
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
