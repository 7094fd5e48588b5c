/** Goes to a place. In a formation, it keeps its position by an unseen leader for as long as there is one. */
class OrderWalk extends Order
{
	static Type = "walk";

	/** @type {{ leader: number, right: number, ahead: number } | null} */
	march = null;

	/** @param {Place} place */
	constructor({ x, z })
	{
		super();
		this.x = x;
		this.z = z;
	}

	/** @type {(unit: UnitAI) => boolean} */
	Step(unit)
	{
		const { march } = this;
		if (march && Query(march.leader, IID_FormationLeader)?.Answer())
		{
			if (unit.goal !== march.leader)
				unit.SetOut(march.leader, motion =>
				{
					motion.MoveToFormationOffset(march.leader, march.right, march.ahead);
					return true;
				});
			return false;
		}
		this.march = null;
		return unit.ApproachPlace(this, unit.orders.length > 1 ? 1 : 0) !== Way.GOING;
	}

	Suspend()
	{
		this.march = null;
	}

	GetWaypoint()
	{
		return { "x": this.x, "z": this.z };
	}
}
Engine.RegisterGlobal("OrderWalk", OrderWalk);
