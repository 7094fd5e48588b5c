/** Goes back and forth between a place and where it began, and fights what it meets. Several in a queue make a round. */
class OrderPatrol extends OrderAttackMove
{
	static Type = "patrol";

	/** Whether the way back has been queued. */
	closed = false;

	/** @type {(unit: UnitAI, seconds?: number) => boolean} */
	Step(unit, seconds)
	{
		if (!this.closed)
		{
			unit.orders.push(new OrderPatrol(PlaceOf(unit.entity)));
			for (const order of unit.orders)
				if (order instanceof OrderPatrol)
					order.closed = true;
		}
		// It turns only on a beat, so a round of places that it cannot leave costs little.
		if (super.Step(unit) && seconds)
		{
			unit.Finish(this);
			unit.orders.push(this);
		}
		return false;
	}
}
Engine.RegisterGlobal("OrderPatrol", OrderPatrol);
