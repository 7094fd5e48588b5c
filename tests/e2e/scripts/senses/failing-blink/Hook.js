Engine.RegisterSystemComponentType(
	IID_TerritoryDecayManager,
	"Hook",
	class
	{
		SetBlinkingEntities()
		{
			throw new Error("no blink");
		}
	}
);
