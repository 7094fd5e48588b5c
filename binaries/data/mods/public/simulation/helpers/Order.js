/**
 * One thing for a unit to do. Its fields are saved with its unit, so they hold plain data only. Files load by name, so the file of a
 * subclass starts with its parent's name.
 */
class Order
{
	/** The command that gives it. */
	static Type = "";

	/** @param {number} [target] - If it turns into another entity, the unit puts that one here. */
	constructor(target = INVALID_ENTITY)
	{
		this.target = target;
	}

	/**
	 * Runs in each beat while the order is the first, and when a move ends.
	 * @abstract
	 * @type {(unit: UnitAI, seconds: number, count: number) => boolean} Whether it is over.
	 */
	Step()
	{
		throw new Error(`${this.constructor.name} needs a Step method`);
	}

	/** @type {(unit: UnitAI) => void} Runs every few beats, for what is too dear for each. */
	LookAround() {}

	/** @type {(unit: UnitAI, attacker: number) => void} The unit has been struck. */
	Provoke() {}

	/** Another order has come before it, and the unit may be anywhere when it goes on. */
	Suspend() {}

	/** @returns {boolean} False for what a unit has taken on by itself. */
	IsBidden()
	{
		return true;
	}

	/** @type {(walkSpeed: number) => number} A factor on the unit's speed. */
	GetPace()
	{
		return 1;
	}

	/** @returns {Place | null} For the flags that show a queue. */
	GetWaypoint()
	{
		return IsPresent(this.target) ? PlaceOf(this.target) : null;
	}
}
Engine.RegisterGlobal("Order", Order);
