// The ticks of a game minute, as in `soak`, which also edits the number of raiders.
const TICKS_A_MINUTE = 3750;
const RAIDERS = 1;

class Steward
{
	homes = new Map();
	raiders = [];

	OnUpdate()
	{
		if (Engine.GetTick() % TICKS_A_MINUTE !== 1)
			return;
		// Hashing the trees would take most of the time.
		for (const entity of this.homes.size ? [] : Engine.GetEntitiesWithInterface(IID_ResourceSupply))
			if (entity % 10 && /oak|pine/.test(System(IID_TemplateManager).GetCurrentTemplateName(entity)))
				Remove(entity);
		this.raiders.splice(0).filter(raider => Query(raider, IID_Position)).forEach(raider => Remove(raider));
		for (const [player, enemy] of [[2, 3], [3, 2]])
		{
			const { buildings, units } = System(IID_Census).Of(player);
			if (!this.homes.has(player))
				this.homes.set(player, PlaceOf(buildings[0]));
			const home = this.homes.get(player);
			const centre = buildings[0] ?? Spawn("buildings/town_centre", player, home);
			const add = (name, owner) => { const unit = Spawn(name, owner, home); PlaceBeside(unit, centre); return unit; };
			OfPlayer(player, IID_Player).Receive({ "food": 200, "wood": 200, "gold": 100 });
			if (units.length < 5)
				add("units/villager", player);
			for (let i = 0; i < RAIDERS; ++i)
				this.raiders.push(add("units/militia", enemy));
		}
	}
}
Engine.RegisterSystemComponentType(IID_Steward, "Steward", Steward);
