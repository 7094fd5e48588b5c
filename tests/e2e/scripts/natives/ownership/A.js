class A
{
	OnOwnershipChanged(m)
	{
		say(m);
	}

	OnDestroy()
	{
		say("destroy");
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
