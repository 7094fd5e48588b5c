/** Hits the other team's ball back, if it comes down within reach. Team 1 plays where x is negative. */
class Striker extends Component
{
	static Schema = `
		<element name="Reach" a:help="Metres"><ref name="positiveDecimal"/></element>
		<element name="Depth" a:help="How far past the net it can hit, in metres"><data type="positiveInteger"/></element>`;

	hits = 0;

	/** @param {number} ball */
	Strike(ball)
	{
		++this.hits;
		const team = this.Sibling(IID_Ownership).GetOwner();
		const depth = 1 + Math.floor(Math.random() * this.template.Depth);
		Engine.QueryInterface(ball, IID_Ball).Hit(team, team === 1 ? depth : -depth, Math.floor(Math.random() * 9) - 4);
	}

	/** @param {{ ball: number, x: number, z: number, returned: boolean }} landing */
	OnBallLanded(landing)
	{
		const spot = this.Sibling(IID_Position).GetPosition2D();
		const isOurs = Engine.QueryInterface(landing.ball, IID_Ownership).GetOwner() === this.Sibling(IID_Ownership).GetOwner();
		if (landing.returned || isOurs || (spot.x - landing.x) ** 2 + (spot.y - landing.z) ** 2 > this.template.Reach ** 2)
			return;
		landing.returned = true;
		this.Strike(landing.ball);
	}
}
Engine.RegisterComponentType(IID_Striker, "Striker", Striker);
