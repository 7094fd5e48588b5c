Engine.RegisterSystemComponentType(
	IID_ValueModificationManager,
	"Boost",
	class
	{
		ApplyModifications(path, value, entity)
		{
			if (path != "Vision/Range" || this.asked++ > 0)
				return path == "Vision/Range" ? 60 : value;
			get(entity, IID_Ownership).SetOwner(2);
			return value;
		}

		asked = 0;
	}
);
