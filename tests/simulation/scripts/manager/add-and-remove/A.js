class A
{
	Deinit()
	{
		say("bye");
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
