import { Field } from "../helpers/Field.js";

/** Moves its entity where it is steered, within the field. */
export class Runner extends Component
{
	static Schema = `<element name="Speed" a:help="Metres a second"><ref name="positiveDecimal"/></element>`;

	// Fields are saved, hashed and kept through a reload, with no more code than this.
	heading = { "x": 0, "z": 0 };

	/** Only the direction counts; 0 and 0 is a stop. */
	Steer(x: number, z: number)
	{
		const length = Math.hypot(x, z) || 1;
		this.heading = { "x": x / length, "z": z / length };
	}

	OnUpdate({ turnLength }: UpdateMessage)
	{
		const position = this.Sibling(IID_Position);
		const { x, "y": z } = position.GetPosition2D();
		const step = this.template.Speed * turnLength;
		position.MoveTo(
			Math.min(Math.max(x + this.heading.x * step, 0), Field.width),
			Math.min(Math.max(z + this.heading.z * step, 0), Field.height));
	}
}
Engine.RegisterComponentType(IID_Runner, "Runner", Runner);
