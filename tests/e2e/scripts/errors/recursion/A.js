class A
{
	Init()
	{
		Engine.AddEntity("a");
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
