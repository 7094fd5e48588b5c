Engine.RegisterSystemComponentType(
	IID_Late,
	"Late",
	class
	{
		OnTerritoriesChanged()
		{
			if (this.unit)
				Promise.resolve().then(() => get(this.unit, IID_Position).JumpTo(100, 110));
		}
	}
);
