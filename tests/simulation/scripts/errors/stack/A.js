class A
{
	Aim()
	{
		null.x;
	}

	OnUpdate()
	{
		if (Engine.GetTick() == 3)
			this.Aim();
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
