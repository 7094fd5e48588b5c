/** Is taken by the nearest ranger who comes within reach. */
class Crystal extends Component
{
	static Schema = `<element name="Reach" a:help="Metres, from centre to centre"><ref name="positiveDecimal"/></element>`;

	OnUpdate()
	{
		const players = (InitAttributes.settings.PlayerData ?? []).map((/** @type {unknown} */ _, /** @type {number} */ index) => index + 1);
		// A template's values are strings; + makes a number of one.
		const [taker] = Engine.QueryInterface(SYSTEM_ENTITY, IID_RangeManager)
			.ExecuteQuery(this.entity, 0, +this.template.Reach, players, IID_Ranger);
		if (!taker)
			return;
		Engine.QueryInterface(taker, IID_Ranger).TakeCrystal();
		// An event tells the interface, which shows the sparks.
		const { x, z } = this.Sibling(IID_Position).GetPosition();
		Engine.EmitEvent("found", { x, z });
		Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Crystal, "Crystal", Crystal);
