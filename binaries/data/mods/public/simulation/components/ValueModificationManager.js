/** Tells the native components their sight and speed. */
class ValueModificationManager
{
	/** @type {(path: string, value: number, entity: number) => number} */
	ApplyModifications(path, value, entity)
	{
		// The natives hear of a new owner before the rulebook does, so its cache is passed over.
		const [component, name] = path.split("/");
		const ruled = System(IID_Rulebook).Fetch(entity)[component]?.[name] ?? value;
		return component === "Vision" ? Query(entity, IID_Construction)?.LimitSight(ruled) ?? ruled : ruled;
	}
}
Engine.RegisterSystemComponentType(IID_ValueModificationManager, "ValueModificationManager", Stateless(ValueModificationManager));
