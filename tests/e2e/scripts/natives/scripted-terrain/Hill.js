Engine.RegisterSystemComponentType(
	IID_Terrain,
	"Hill",
	class
	{
		GetGroundLevel(x)
		{
			return x / 2;
		}
	}
);
