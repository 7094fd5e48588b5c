/** Warns a player of attacks, once for each neighbourhood in a while, and rings the town bell. */
class Alarms extends Component
{
	/** @type {(Place & { until: number })[]} */
	recent = [];

	ringing = false;

	/** @type {(victim: number, attacker: number, by: number) => void} */
	NoteAttack(victim, attacker, by)
	{
		const place = PlaceOf(victim);
		const now = Now();
		if (this.recent.some(alarm => alarm.until > now && Distance(alarm, place) < Tuning.combat.alertRange))
			return;
		this.recent = [...this.recent.filter(alarm => alarm.until > now), { ...place, "until": now + Tuning.combat.alertMs }];
		Announce("attacked", victim, { attacker, by });
	}

	/** @type {(ring: boolean) => void} Sends villagers to shelter, or back to what they were doing. */
	SetBell(ring)
	{
		const player = this.Sibling(IID_Player).id;
		/** @type {Holdings} */
		const { units, buildings } = System(IID_Census).Of(player);
		const villagers = units.filter(unit => IsA(unit, "Villager"));
		this.ringing = ring;
		if (ring)
			this.Shelter(villagers.filter(IsPresent), buildings.filter(entity => Query(entity, IID_Battery) && Query(entity, IID_GarrisonHolder)));
		else
			for (const villager of villagers)
				Query(villager, IID_UnitAI).LeaveShelter();
		Engine.EmitEvent("bell", { player, ring });
	}

	/** @type {(villagers: number[], shelters: number[]) => void} */
	Shelter(villagers, shelters)
	{
		/** @type {Map<number, any>} */
		const room = new Map(shelters.map(entity => [entity, Query(entity, IID_GarrisonHolder).GetRoom()]));
		for (const villager of villagers)
		{
			const unit = Query(villager, IID_UnitAI);
			const place = PlaceOf(villager);
			const shelter = Nearest(place, shelters.filter(entity => room.get(entity) > 0 && OrderGarrison.Allows(villager, entity)));
			if (!shelter || Distance(place, PlaceOf(shelter)) > Tuning.bellRange || unit.orders[0] instanceof OrderGarrison)
				continue;
			room.set(shelter, room.get(shelter) - 1);
			unit.Interrupt(new OrderGarrison(shelter, true));
		}
	}
}
Engine.RegisterComponentType(IID_Alarms, "Alarms", Alarms);
