class A
{
	OnDestroy()
	{
		Engine.DestroyEntity(Engine.AddEntity("a"));
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
