class A
{
	OnDestroy()
	{
		say(this.entity);
		Engine.DestroyEntity(this.entity);
		Engine.DestroyEntity(2);
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
