Engine.RegisterComponentType(
	IID_A,
	"B",
	class
	{
		OnPing()
		{
			say("B", this.entity);
		}
	}
);
