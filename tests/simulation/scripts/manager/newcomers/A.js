class A
{
	OnPing()
	{
		say("A", this.entity);
		if (this.entity == 2)
			Engine.AddEntity("a");
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
