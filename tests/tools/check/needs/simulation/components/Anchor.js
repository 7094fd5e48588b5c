class Anchor
{
	Sibling(iid) { return Engine.QueryInterface(this.entity, iid); }
	Init() { this.Moor(); }
	Moor() { this.Sibling(IID_Position); }
}
Engine.RegisterComponentType(IID_Anchor, "Anchor", Anchor);
