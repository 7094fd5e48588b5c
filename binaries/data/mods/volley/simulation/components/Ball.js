/** Flies where it is hit, and tells everyone when it comes down. */
class Ball extends Component
{
	/** @type {{ x: number, z: number } | null} */
	target = null;

	/**
	 * @param {number} team - The ball belongs to whoever hit it last.
	 * @param {number} x
	 * @param {number} z
	 */
	Hit(team, x, z)
	{
		this.target = { x, z };
		this.Sibling(IID_Ownership).SetOwner(team);
		this.Sibling(IID_Position).MoveTo(x, z);
	}

	/** @param {{ x: number, z: number }} message */
	OnPositionChanged({ x, z })
	{
		if (x !== this.target?.x || z !== this.target.z)
			return;
		this.target = null;
		const landing = { "ball": this.entity, x, z, "returned": false };
		Engine.BroadcastMessage(MT_BallLanded, landing);
		if (!landing.returned)
			Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Ball, "Ball", Ball);
