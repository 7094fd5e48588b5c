Engine.RegisterComponentType(
	IID_Visibility,
	"Hook",
	class
	{
		GetRetainInFog()
		{
			throw new Error("no fog");
		}
	}
);
