Engine.RegisterComponentType(
	IID_Visibility,
	"Hook",
	class
	{
		GetVisibility()
		{
			throw new Error("no eyes");
		}
	}
);
