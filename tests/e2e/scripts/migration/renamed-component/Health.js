class Health
{
	static SaveVersion = 1;

	Init()
	{
		this.hp = 1;
	}

	Migrate(old)
	{
		return { "hp": old.points * 10 };
	}
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
