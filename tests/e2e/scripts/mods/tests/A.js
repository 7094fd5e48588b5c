class A
{
	Init()
	{
		this.n = +this.template.N;
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
