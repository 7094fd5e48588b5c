// Leaves each answer to the scene's method `modify`.
Engine.RegisterSystemComponentType(IID_ValueModificationManager, "ModificationManager", class
{
	ApplyModifications(path, value, entity)
	{
		return Scenes[InitAttributes.scene].modify.call(system(IID_Scene), path, value, entity);
	}
});
