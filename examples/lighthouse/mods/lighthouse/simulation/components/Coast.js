const TICKS_BETWEEN_SHIPS = 120;
const HORIZON = 100;

/** Builds the lighthouse, sends ships toward it, and keeps the score. */
class Coast
{
	lighthouse = INVALID_ENTITY;
	saved = 0;
	wrecked = 0;

	OnTurnStart()
	{
		if (this.lighthouse === INVALID_ENTITY)
			this.lighthouse = this.Place("lighthouse", 0, 0);
		if (Engine.GetTick() % TICKS_BETWEEN_SHIPS !== 1)
			return;
		const angle = 2 * Math.PI * Math.random();
		this.Place("ship", HORIZON * Math.sin(angle), HORIZON * Math.cos(angle));
	}

	/** @type {(template: string, x: number, z: number) => number} */
	Place(template, x, z)
	{
		const entity = Engine.AddEntity(template);
		Engine.QueryInterface(entity, IID_Position).JumpTo(x, z);
		return entity;
	}

	GetLamp()
	{
		return Engine.QueryInterface(this.lighthouse, IID_Lamp);
	}

	/** @type {(ship: number, fate: "saved" | "wrecked") => void} */
	Count(ship, fate)
	{
		++this[fate];
		print(`ship ${ship} is ${fate}\n`);
		Engine.DestroyEntity(ship);
	}
}
Engine.RegisterSystemComponentType(IID_Coast, "Coast", Coast);
