class Health
{
	hitpoints = 40;
	mood = 0;
	wounds = [{ "depth": 1 }];

	OnUpdate()
	{
		this.mood = Engine.GetTick() % 7;
	}
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
