class Main
{
	static SaveVersion = 2;

	Migrate(data, from)
	{
		say(from);
		return { "points": data.hp * 10 };
	}

	OnUpdate()
	{
		say({ ...this });
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
