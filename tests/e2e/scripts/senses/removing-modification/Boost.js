Engine.RegisterSystemComponentType(
	IID_ValueModificationManager,
	"Boost",
	class
	{
		ApplyModifications(path, value, entity)
		{
			return path == "Vision/Range" && Engine.RemoveComponent(entity, IID_Vision) ? 60 : value;
		}
	}
);
