class A
{
	OnPing()
	{
		say("A", this.entity);
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
