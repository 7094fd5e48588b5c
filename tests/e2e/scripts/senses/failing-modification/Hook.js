const THROWS = true;

Engine.RegisterSystemComponentType(
	IID_ValueModificationManager,
	"Hook",
	class
	{
		ApplyModifications(path, value)
		{
			if (value === true)
				return value;
			if (THROWS)
				throw new Error("no tech");
			return NaN;
		}
	}
);
