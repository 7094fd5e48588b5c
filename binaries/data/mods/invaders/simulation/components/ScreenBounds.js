/** Keeps its entity on the field, or removes it once it has left. */
class ScreenBounds extends Component
{
	static Schema = `
		<element name="AtEdge"><choice><value>stop</value><value>vanish</value></choice></element>
		<element name="Margin" a:help="How far past the edge that is; negative for before it"><ref name="decimal"/></element>`;

	/** Types get a message in the order of their files, so Movement has had this one. */
	OnUpdate_MotionUnit()
	{
		const position = this.Sibling(IID_Position);
		const { x, y } = position.GetPosition2D();
		const margin = +this.template.Margin;
		const inside = Math.min(Math.max(x, -margin), Tuning.field.width + margin);
		if (this.template.AtEdge === "stop" && inside !== x)
			position.MoveTo(inside, y);
		else if (this.template.AtEdge === "vanish" && (inside !== x || y < -margin || y > Tuning.field.ground + margin))
			Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_ScreenBounds, "ScreenBounds", ScreenBounds);
