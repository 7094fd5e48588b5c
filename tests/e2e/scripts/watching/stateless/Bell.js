class Bell
{
	OnUpdate()
	{
		print("ring\n");
	}
}
Engine.RegisterSystemComponentType(IID_Bell, "Bell", Bell);
