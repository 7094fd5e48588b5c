/** Gives something to the hero who comes to it, and is then gone. */
class Pickup extends Component
{
	static Schema = `
		<optional><element name="Coins"><data type="positiveInteger"/></element></optional>
		<optional><element name="Keys"><data type="positiveInteger"/></element></optional>
		<optional><element name="Wins"><data type="boolean"/></element></optional>`;

	OnUpdate()
	{
		const quest = Engine.QueryInterface(SYSTEM_ENTITY, IID_Quest);
		if (!quest.IsTouched(this.entity))
			return;
		quest.Receive(this.template);
		Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Pickup, "Pickup", Pickup);
