class A
{
	Hello()
	{
		return "hi";
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
