class B
{
	Deinit()
	{
		Engine.QueryInterface(this.entity, IID_A);
	}
}
Engine.RegisterComponentType(IID_B, "B", B);
