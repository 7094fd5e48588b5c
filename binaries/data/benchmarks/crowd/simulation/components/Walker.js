/** Walks straight, and turns at the edges of a square. */
class Walker extends Component
{
	static Schema = `<element name="Field"><data type="positiveInteger"/></element>`;

	spot = { "x": Math.random() * 100, "z": Math.random() * 100 };
	step = { "x": Math.random() - 0.5, "z": Math.random() - 0.5 };

	OnUpdate()
	{
		const { spot, step } = this;
		spot.x += step.x;
		spot.z += step.z;
		if (Math.min(spot.x, spot.z) >= 0 && Math.max(spot.x, spot.z) <= this.template.Field)
			return;
		this.step = { "x": -step.x, "z": -step.z };
		Engine.PostMessage(this.entity, MT_Turned, { "x": spot.x, "z": spot.z });
	}
}
Engine.RegisterComponentType(IID_Walker, "Walker", Walker);
