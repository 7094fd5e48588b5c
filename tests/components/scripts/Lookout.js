/** Searches for its own kind as it is added to an entity, and as it is removed. */
class Lookout
{
	static Find()
	{
		return system(IID_RangeManager).ExecuteQueryAroundPos({ "x": 50, "y": 50 }, 0, 10, [1], IID_Lookout, false).length;
	}

	Init()
	{
		this.found = Lookout.Find();
	}

	Deinit()
	{
		this.found = Lookout.Find();
	}
}
Engine.RegisterInterface("Lookout");
Engine.RegisterComponentType(IID_Lookout, "Lookout", Lookout);
