const ROCKS = 10;
const OPEN_SEA = 100;

/** Sails for the rocks until the beam falls on it, and then away. */
class Ship
{
	static Schema = `<element name="Speed" a:help="Metres a second"><ref name="positiveDecimal"/></element>`;

	isWarned = false;

	/** @param {{ turnLength: number }} message */
	OnUpdate({ turnLength })
	{
		const coast = Engine.QueryInterface(SYSTEM_ENTITY, IID_Coast);
		this.isWarned ||= coast.GetLamp().Lights(this.entity);

		const position = Engine.QueryInterface(this.entity, IID_Position);
		const { x, y } = position.GetPosition2D();
		const distance = Math.hypot(x, y);
		const scale = 1 + (this.isWarned ? 1 : -1) * this.template.Speed * turnLength / distance;
		position.MoveTo(x * scale, y * scale);
		if (this.isWarned ? distance > OPEN_SEA : distance < ROCKS)
			coast.Count(this.entity, this.isWarned ? "saved" : "wrecked");
	}
}
Engine.RegisterComponentType(IID_Ship, "Ship", Ship);
