/** How an entity looks. The interface reads the template and these fields. */
class Sprite extends Component
{
	static Schema = `
		<element name="Image" a:help="Its frames lie side by side"><text/></element>
		<element name="Width"><ref name="positiveDecimal"/></element>
		<element name="Height"><ref name="positiveDecimal"/></element>
		<optional><element name="Frames"><data type="positiveInteger"/></element></optional>
		<optional><element name="FrameTicks" a:help="Makes the frames play in a loop"><data type="positiveInteger"/></element></optional>
		<optional><element name="ShowsDamage" a:help="Makes later frames stand for less health"><empty/></element></optional>
		<optional><element name="Colour" a:help="A tint"><choice>
			<value>owner</value>
			<data type="string"><param name="pattern">#[0-9a-fA-F]{6}</param></data>
		</choice></element></optional>`;

	frame = 0;
	blinking = false;
	born = Engine.GetTick();

	/** @param {number} frame */
	SetFrame(frame)
	{
		this.frame = frame % (this.template.Frames ?? 1);
	}

	/** @param {boolean} blinking */
	SetBlinking(blinking)
	{
		this.blinking = blinking;
	}

	/** @param {{ points: number, max: number }} message */
	OnHealthChanged({ points, max })
	{
		if ("ShowsDamage" in this.template)
			this.SetFrame(Math.floor((max - points) * (this.template.Frames ?? 1) / max));
	}
}
Engine.RegisterComponentType(IID_Sprite, "Sprite", Sprite);
