/** A box around its entity's position. Two collide if one's Hits names the other's Group. */
class Collider extends Component
{
	static Schema = `
		<element name="Group"><text/></element>
		<element name="Width"><ref name="positiveDecimal"/></element>
		<element name="Height"><ref name="positiveDecimal"/></element>
		<optional><element name="Hits" a:help="Groups, with spaces between"><text/></element></optional>
		<optional><element name="Damage" a:help="To what it touches; 1 if unset"><data type="nonNegativeInteger"/></element></optional>`;

	/** @returns {CollisionBox | undefined} None for what is dying. */
	GetBox()
	{
		if (Engine.QueryInterface(this.entity, IID_Health)?.IsAlive() === false)
			return undefined;
		const { x, y } = this.Sibling(IID_Position).GetPosition2D();
		const { Group, Hits, Width, Height, Damage } = this.template;
		return { "entity": this.entity, "group": Group, "hits": Hits, x, "z": y, "width": +Width, "height": +Height, "damage": +(Damage ?? 1) };
	}
}
Engine.RegisterComponentType(IID_Collider, "Collider", Collider);
