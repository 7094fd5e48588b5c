/** Metres that a follower lets its target get ahead, and within which it stops again. */
const [FOLLOW_FAR, FOLLOW_NEAR] = [9, 5];

/** Keeps near a unit for as long as it can be seen. */
class OrderFollow extends Order
{
	static Type = "follow";

	/** @type {(entity: number, target: number) => boolean} */
	static Allows(entity, target)
	{
		return entity !== target && IsPresent(target) && Query(target, IID_UnitAI) !== null;
	}

	/** @type {(unit: UnitAI, seconds: number) => boolean} */
	Step(unit, seconds)
	{
		if (!IsPresent(this.target) || !Sees(OwnerOf(unit.entity), this.target))
			return true;
		if (unit.goal || seconds > 0 && !InReach(unit.entity, this.target, FOLLOW_FAR))
			unit.Approach(this.target, FOLLOW_NEAR);
		return false;
	}
}
Engine.RegisterGlobal("OrderFollow", OrderFollow);
