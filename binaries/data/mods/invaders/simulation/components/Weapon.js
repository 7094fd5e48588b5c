/** Fires a shot when it is told to, or by itself. */
class Weapon extends Component
{
	static Schema = `
		<element name="Shot" a:help="A template"><text/></element>
		<element name="ReloadMs"><data type="nonNegativeInteger"/></element>
		<element name="Muzzle" a:help="Where the shot starts, below the centre"><ref name="decimal"/></element>
		<optional><element name="Automatic" a:help="Makes it fire as often as it can"><empty/></element></optional>
		<optional><element name="Sound"><text/></element></optional>`;

	/** In the timer's milliseconds. */
	readyAt = 0;

	Fire()
	{
		const now = Engine.QueryInterface(SYSTEM_ENTITY, IID_Timer).GetTime();
		if (now < this.readyAt)
			return;
		this.readyAt = now + +this.template.ReloadMs;
		const { x, y } = this.Sibling(IID_Position).GetPosition2D();
		Spawn(this.template.Shot, x, y + +this.template.Muzzle, OwnerOf(this.entity));
		PlaySound(this.template.Sound);
	}

	OnUpdate()
	{
		if ("Automatic" in this.template)
			this.Fire();
	}
}
Engine.RegisterComponentType(IID_Weapon, "Weapon", Weapon);
