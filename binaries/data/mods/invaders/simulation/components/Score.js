/** Gives points to the player who kills its entity. */
class Score extends Component
{
	static Schema = `<element name="Points"><data type="nonNegativeInteger"/></element>`;

	/** @param {{ killer: number }} message */
	OnDied({ killer })
	{
		const points = +this.template.Points;
		const { x, y } = this.Sibling(IID_Position).GetPosition2D();
		if (Engine.QueryInterface(SYSTEM_ENTITY, IID_Director).Award(killer, points))
			Engine.EmitEvent("scored", { "player": killer, points, x, "z": y });
	}
}
Engine.RegisterComponentType(IID_Score, "Score", Score);
