/** Steers and fires as its owner's keys say. */
class InputActions extends Component
{
	static Schema = `<element name="Speed" a:help="Units a second"><ref name="positiveDecimal"/></element>`;

	OnUpdate()
	{
		const { move, fire } = Engine.QueryInterface(SYSTEM_ENTITY, IID_Director).GetInput(OwnerOf(this.entity));
		this.Sibling(IID_Movement).Steer(move * this.template.Speed);
		if (fire)
			this.Sibling(IID_Weapon).Fire();
	}
}
Engine.RegisterComponentType(IID_InputActions, "InputActions", InputActions);
