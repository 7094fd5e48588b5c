function $Step()
{
	return (shared => (shared.$ = (shared.$ ?? 0) + 1))(Object.getPrototypeOf(Engine.QueryInterface(this.entity, IID_Ownership)));
}
