class A
{
	OnPing(message)
	{
		message.visit(this.entity);
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
