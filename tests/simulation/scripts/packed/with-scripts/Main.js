class Main
{
	OnGlobalDestroy({ entity })
	{
		say("gone", Engine.QueryInterface(entity, IID_Heat).level);
	}

	OnUpdate()
	{
		if (Engine.GetTick() == 1)
		{
			Engine.AddEntities("pot", 1);
			Engine.AddEntity("cup");
			Engine.AddEntity("coal");
			Engine.AddComponent(3, "Heat", { "Start": 8, "Rate": 4 });
			Engine.RemoveComponent(2, IID_Heat);
			Engine.DestroyEntity(4);
		}
		else
			say(Engine.GetComponentsWithInterface(IID_Heat).map(heat => [heat.entity, heat.level, heat.Rate]));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
