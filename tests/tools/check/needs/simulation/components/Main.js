class Main
{
	Sibling(iid) { return Engine.QueryInterface(this.entity, iid); }
	OnUpdate()
	{
		this.Sibling(IID_RangeManager);
		this.Sibling(IID_Banner); // !error which no system component has
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
