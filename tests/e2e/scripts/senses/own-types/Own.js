Engine.RegisterComponentType(
	IID_Vision,
	"Vision",
	class
	{
		Mine()
		{
			return 1;
		}
	}
);
Engine.RegisterSystemComponentType(
	IID_Terrain,
	"Hills",
	class
	{
		GetGroundLevel(x)
		{
			return x / 2;
		}
	}
);
