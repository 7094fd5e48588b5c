class A
{
	OnPositionChanged(m)
	{
		say(m);
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
