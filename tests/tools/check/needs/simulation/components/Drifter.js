class Drifter
{
	static Schema = `<optional><element name='Moves'><text/></element></optional>`;
	Sibling(iid) { return Engine.QueryInterface(this.entity, iid); }
	OnUpdate()
	{
		Engine.QueryInterface(this.entity, IID_Ownership)?.GetOwner();
		const vision = Engine.QueryInterface(this.entity, IID_Vision);
		if (vision) vision.GetRange();
		if (!this.template?.Moves) return;
		this.Sibling(IID_Position);
	}
}
Engine.RegisterComponentType(IID_Drifter, "Drifter", Drifter);
