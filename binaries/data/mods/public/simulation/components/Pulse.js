/** Ticks from one `Beat` of a component to the next. */
const BEAT_TICKS = 8;

/**
 * Calls `Beat(seconds, count)` on each component of some interfaces, an eighth of them in each tick. `count` goes up by one each time and
 * differs between entities, so work that is done when `count % n` is 0 is spread out too.
 */
class Pulse
{
	interfaces = [IID_UnitAI, IID_ProductionQueue, IID_GarrisonHolder, IID_Battery, IID_Gate, IID_Findable, IID_Reliquary, IID_Rot];

	/** @type {Map<number, any[][]>} By interface, then by phase, in order of id. */
	phases = new Map();

	/** @param {{ turnLength: number }} message */
	OnUpdate({ turnLength })
	{
		const tick = Engine.GetTick();
		const seconds = Math.round(turnLength * 1000) * BEAT_TICKS / 1000;
		const round = this.GetRound();
		for (const iid of this.interfaces)
			for (const component of this.GetPhases(iid)[tick % BEAT_TICKS])
				if (IsPresent(component.entity))
					component.Beat(seconds, round + Math.floor(component.entity / BEAT_TICKS));
	}

	/** @returns {number} Each component has one beat in each round. */
	GetRound()
	{
		return Math.floor(Engine.GetTick() / BEAT_TICKS);
	}

	/** @type {(iid: number) => any[][]} */
	GetPhases(iid)
	{
		let phases = this.phases.get(iid);
		if (!phases)
		{
			phases = Array.from({ "length": BEAT_TICKS }, () => /** @type {any[]} */ ([]));
			for (const component of Engine.GetComponentsWithInterface(iid))
				phases[component.entity % BEAT_TICKS].push(component);
			this.phases.set(iid, phases);
		}
		return phases;
	}

	/** @param {{ entity: number }} message - Also to be called for an entity that has gained a component. */
	OnGlobalCreate({ entity })
	{
		for (const iid of this.interfaces)
			if (Query(entity, /** @type {number} */ (iid)))
				this.phases.delete(iid);
	}

	/** @param {{ entity: number }} message */
	OnGlobalDestroy(message)
	{
		this.OnGlobalCreate(message);
	}

	OnHotloaded()
	{
		this.phases.clear();
	}
}
Engine.RegisterSystemComponentType(IID_Pulse, "Pulse", Stateless(Pulse));
