class Tripler
{
	Twice(number)
	{
		return 3 * number;
	}

	OnOwnershipChanged()
	{
		print("script ");
	}

	OnGlobalOwnershipChanged()
	{
		print("script-global ");
	}
}
Engine.RegisterComponentType(IID_Test2, "Tripler", Tripler);
