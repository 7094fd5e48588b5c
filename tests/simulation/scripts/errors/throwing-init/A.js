class A
{
	Init()
	{
		throw 1;
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
