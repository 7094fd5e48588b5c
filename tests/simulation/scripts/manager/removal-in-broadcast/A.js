class A
{
	OnPing()
	{
		say(this.entity);
		for (let e = 2; e < 700; ++e)
			Engine.DestroyEntity(e);
		Engine.FlushDestroyedEntities();
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
