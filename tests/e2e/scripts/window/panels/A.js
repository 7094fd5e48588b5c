class A
{
	hp = 5;

	OnUpdate()
	{
		if (this.hp != 5)
			print(`hp ${this.hp}\n`);
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
