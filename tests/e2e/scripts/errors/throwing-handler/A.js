class A
{
	OnPing()
	{
		throw new Error("boom");
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
