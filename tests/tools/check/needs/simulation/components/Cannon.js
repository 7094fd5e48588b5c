class Cannon
{
	Fire() { const owner = Engine.QueryInterface(this.entity, IID_Ownership); return owner.GetOwner(); }
}
Engine.RegisterComponentType(IID_Cannon, "Cannon", Cannon);
