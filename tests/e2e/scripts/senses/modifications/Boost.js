Engine.RegisterSystemComponentType(
	IID_ValueModificationManager,
	"Boost",
	class
	{
		factor = 2;

		ApplyModifications(path, value)
		{
			return value * this.factor;
		}
	}
);
