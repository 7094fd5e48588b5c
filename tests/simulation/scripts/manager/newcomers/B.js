class B
{
	OnPing()
	{
		say("B", this.entity);
		Engine.AddEntity("a");
	}
}
Engine.RegisterComponentType(IID_B, "B", B);
