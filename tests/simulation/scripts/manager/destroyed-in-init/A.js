class A
{
	Init()
	{
		Engine.DestroyEntity(this.entity);
		Engine.FlushDestroyedEntities();
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
