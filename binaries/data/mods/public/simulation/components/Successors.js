/** Long enough for a queued order to come up, in most cases. */
const SUCCESSION_MS = 60000;

/** Remembers what an entity has turned into, so that orders aimed at it go on. */
class Successors
{
	/** @type {Map<number, number>} */
	next = new Map();

	/** @type {(from: number, to: number) => void} */
	Add(from, to)
	{
		this.next.set(from, to);
		System(IID_Timer).SetTimeout(SYSTEM_ENTITY, IID_Successors, "Forget", SUCCESSION_MS, from);
	}

	/** @type {(entity: number) => void} */
	Forget(entity)
	{
		this.next.delete(entity);
	}

	/** @type {(entity: number) => number} The entity itself, if it has turned into nothing. */
	GetLatest(entity)
	{
		const next = this.next.get(entity);
		return next === undefined ? entity : this.GetLatest(next);
	}
}
Engine.RegisterSystemComponentType(IID_Successors, "Successors", Successors);
