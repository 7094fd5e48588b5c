class Ghost
{
	OnUpdate()
	{
		print("boo");
	}
}
Engine.RegisterSystemComponentType(IID_Ghost, "Ghost", Ghost);
