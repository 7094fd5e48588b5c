function $Step()
{
	return (owner => (owner.$ = (owner.$ ?? 0) + 1))(Engine.QueryInterface(this.entity, IID_Ownership));
}
