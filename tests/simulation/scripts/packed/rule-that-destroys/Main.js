class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		Engine.AddEntities("coal", 600);
		rule.ForEach(({ level }) =>
		{
			level.fill(9);
			Engine.DestroyEntities(3, 597);
			Engine.FlushDestroyedEntities();
			Engine.AddEntity("ice");
		});
		say(Engine.GetComponentsWithInterface(IID_Heat).map(heat => heat.level));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
