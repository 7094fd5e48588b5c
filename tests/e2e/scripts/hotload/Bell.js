class Bell
{
	Init()
	{
		print("bell\n");
	}

	OnUpdate()
	{
		print("ring\n");
	}
}
Engine.RegisterComponentType(IID_Bell, "Bell", Bell);
