/** Moves its entity in a straight line. x runs to the right and z down the screen. */
class Movement extends Component
{
	static Schema = `
		<optional><element name="X" a:help="Units a second"><ref name="fixed"/></element></optional>
		<optional><element name="Z" a:help="Units a second"><ref name="fixed"/></element></optional>`;

	/** Added to the template's speed. */
	steering = 0;

	/** @param {number} speed - To the right, in units a second. */
	Steer(speed)
	{
		this.steering = speed;
	}

	/** @param {{ turnLength: number }} message */
	OnUpdate_MotionUnit({ turnLength })
	{
		const across = +(this.template?.X ?? 0) + this.steering;
		const down = +(this.template?.Z ?? 0);
		if (across === 0 && down === 0)
			return;
		const position = this.Sibling(IID_Position);
		const { x, y } = position.GetPosition2D();
		position.MoveTo(x + across * turnLength, y + down * turnLength);
	}
}
Engine.RegisterComponentType(IID_Movement, "Movement", Movement);
