class B
{
	OnPing()
	{
		say("next");
	}
}
Engine.RegisterComponentType(IID_B, "B", B);
