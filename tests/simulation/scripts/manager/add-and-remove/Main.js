class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 1)
		{
			Engine.AddEntity("a");
			say(Engine.AddComponent(2, "B", { "Step": 5 }).entity);
			Engine.AddComponent(2, "PositionStatic").JumpTo(1, 2);
			say(Engine.RemoveComponent(2, IID_A), Engine.RemoveComponent(2, IID_A), Engine.RemoveComponent(2, IID_Ownership));
		}
		say([IID_A, IID_B, IID_Ownership, IID_Position].map(iid => +!!Engine.QueryInterface(2, iid)));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
