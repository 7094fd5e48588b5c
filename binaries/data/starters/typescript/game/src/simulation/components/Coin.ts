/** Is taken by the nearest runner who comes within reach. */
export class Coin extends Component
{
	static Schema = `
		<element name="Points"><data type="positiveInteger"/></element>
		<element name="Reach" a:help="Metres, from centre to centre"><ref name="positiveDecimal"/></element>`;

	OnUpdate()
	{
		// A template's values are strings; + makes a number of one.
		const [taker] = Engine.QueryInterface(SYSTEM_ENTITY, IID_RangeManager)
			.ExecuteQuery(this.entity, 0, +this.template.Reach, Engine.QueryInterface(SYSTEM_ENTITY, IID_Referee).GetPlayers(), IID_Runner);
		if (!taker)
			return;
		const player = Engine.QueryInterface(taker, IID_Ownership).GetOwner();
		Engine.PostMessage(taker, MT_Collected, { player, "points": +this.template.Points });
		Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Coin, "Coin", Coin);
