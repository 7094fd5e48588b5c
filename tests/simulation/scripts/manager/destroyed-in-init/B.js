class B
{
	Init()
	{
		say("init");
	}

	Deinit()
	{
		say("deinit");
	}
}
Engine.RegisterComponentType(IID_B, "B", B);
