/** @type {(unit: number) => OrderGather | undefined} The gathering that it is at, or has left for a moment to hunt, sow or carry. */
function GatheringOf(unit)
{
	const [first, second] = Query(unit, IID_UnitAI).orders;
	return first instanceof OrderGather ? first : second instanceof OrderGather ? second : undefined;
}

/** @type {(rules: any) => { name: string, description: string, actor: string }} */
function DescribeRules({ Identity, VisualActor })
{
	return { "name": Identity.Name, "description": Identity.Description ?? "", "actor": VisualActor.Actor };
}

/** @type {(building: number) => any[]} */
function DescribeQueue(building)
{
	const queue = Query(building, IID_ProductionQueue);
	return (queue?.jobs ?? []).map((/** @type {Job} */ job) => ({
		...job.kind === "train" ? DescribeRules(queue.GetProduct(job)) : DescribeTechnology(job.id),
		"kind": job.kind, "id": job.id, "progress": job.seconds / queue.GetLength(job), "blocked": job.blocked
	}));
}

/** @type {(entity: number) => string[]} */
function listCommands(entity)
{
	const rules = RulesOf(entity);
	if (!IsFinished(entity))
		return ["delete"];
	const unit = rules.UnitAI !== undefined;
	return Object.entries({
		"walk stop follow formation": unit,
		"attack": rules.Attack,
		"attack-move patrol guard stance": unit && rules.classes.has("Military"),
		"attack-ground": unit && OrderAttackGround.Suits(entity),
		"garrison": unit && !rules.classes.has("Ship"),
		"gather return": rules.Gatherer,
		"build wall repair": rules.Builder,
		"heal": rules.Healer,
		"convert": rules.Converter,
		"take-relic store-relic": rules.RelicCarrier,
		"drop-relic": Query(entity, IID_RelicCarrier)?.relic || Query(entity, IID_Reliquary)?.relics.length,
		"trade": rules.Trader,
		"pack": rules.Packing,
		"unload": rules.GarrisonHolder,
		"unload-at": unit && rules.GarrisonHolder,
		"rally": rules.RallyPoint,
		"lock": rules.Gate,
		"bell": rules.classes.has("TownCentre"),
		"reseed": rules.classes.has("Mill"),
		"buy sell tribute": rules.classes.has("Market"),
		"treason": rules.classes.has("Castle") && System(IID_Referee).victory === "regicide",
		"delete": rules.Health
	}).flatMap(([types, able]) => able ? types.split(" ") : []);
}

/** @type {(id: number) => object} What anybody who sees it can tell. */
function describeOutside(id)
{
	const rules = RulesOf(id);
	const { Health, Armour, Attack, UnitMotion, Vision, ResourceSupply } = rules;
	return {
		id, "template": rules.name, ...DescribeRules(rules), "owner": OwnerOf(id), "classes": [...rules.classes],
		...Query(id, IID_UnitAI)?.GetWhereabouts() ?? PlaceOf(id),
		"health": Health && { "points": Query(id, IID_Health).GetPoints(), "max": Health.Max },
		"armour": Armour, "speed": UnitMotion?.WalkSpeed, "sight": Vision?.Range,
		"attack": Attack && { "damage": Attack.Damage, "range": Attack.Range, "minRange": Attack.MinRange ?? 0, "reload": Attack.Reload },
		"supply": ResourceSupply && { "resource": ResourceSupply.Resource, "amount": Query(id, IID_ResourceSupply).GetAmount(),
			"max": ResourceSupply.Amount },
		"progress": IsFinished(id) ? undefined : Query(id, IID_Construction).progress
	};
}

/** @type {(id: number) => object} What only its owner can. */
function describeInside(id)
{
	const rules = RulesOf(id);
	const unit = Query(id, IID_UnitAI);
	const gatherer = Query(id, IID_Gatherer);
	const holder = Query(id, IID_GarrisonHolder);
	const order = unit?.orders[0];
	const gold = Query(id, IID_Trader)?.gold;
	return {
		...unit && {
			"order": /** @type {typeof Order | undefined} */ (order?.constructor)?.Type ?? "idle", "stance": unit.stance, "formation": unit.formation,
			"waypoints": unit.orders.map((/** @type {Order} */ each) => each.GetWaypoint()).filter(Boolean)
		},
		"carrying": gatherer?.resource ? { "resource": gatherer.resource, "amount": gatherer.amount, "max": gatherer.rules.Capacity } :
			gold ? { "resource": "gold", "amount": gold, "max": gold } : undefined,
		"faith": Query(id, IID_Converter)?.GetFaith(),
		"relics": rules.RelicCarrier ? Math.sign(Query(id, IID_RelicCarrier).relic) : Query(id, IID_Reliquary)?.relics.length,
		"packing": order instanceof OrderPack ? order.seconds / rules.Packing.Seconds : undefined,
		"garrison": holder ? {
			"capacity": holder.rules.Capacity,
			"units": holder.units.map((/** @type {number} */ guest) =>
				({ "id": guest, "template": RulesOf(guest).name, ...DescribeRules(RulesOf(guest)), "health": Query(guest, IID_Health).share }))
		} : undefined,
		"queue": rules.ProductionQueue && DescribeQueue(id),
		"rally": Query(id, IID_RallyPoint)?.point ?? undefined,
		"locked": Query(id, IID_Gate)?.locked,
		"commands": listCommands(id)
	};
}

/** @type {(id: number, place: Place) => any} To the metre, which is quicker to copy. */
function summarise(id, { x, z })
{
	return { id, "template": RulesOf(id).name, "x": Math.round(x), "z": Math.round(z) };
}

/** The part of `GuiInterface` that is about what is on the map. A player of -1 is an observer. */
const ViewsOfEntities = {
	/** @type {(player: number, id: number) => object | null} */
	GetEntity(player, id)
	{
		const real = Query(id, IID_Identity) !== null && (IsPresent(id) || Query(id, IID_UnitAI)?.holder > 0);
		if (real && (player < GAIA || OwnerOf(id) === player))
			return { ...describeOutside(id), ...describeInside(id) };
		if (real && IsPresent(id) && System(IID_RangeManager).GetLosVisibility(id, player) !== "hidden")
			return { ...describeOutside(id), ...!Sees(player, id) && { "supply": undefined } };
		const [memory] = player > GAIA ? System(IID_FogMemory).List(player, id) : [];
		const rules = memory && System(IID_Rulebook).Plain(memory.template);
		return memory ? { ...memory, ...DescribeRules(rules), "classes": [...rules.classes], "remembered": true } : null;
	},

	/** @type {(ids: number[]) => number[]} */
	GetHealth(ids)
	{
		return ids.map(id => Query(id, IID_Health)?.share ?? -1);
	},

	/** @type {(player: number, buildingsOnly?: boolean) => Memory[]} */
	GetRemembered(player, buildingsOnly)
	{
		return player > GAIA ? System(IID_FogMemory).List(player, buildingsOnly ? "owned" : "all") : [];
	},

	/** @type {(player: number) => (Place & { id: number })[]} */
	GetIdle(player)
	{
		/** @type {number[]} */
		const units = player > GAIA ? System(IID_Census).Of(player).units : [];
		return units.filter(id => Query(id, IID_Gatherer) && Query(id, IID_UnitAI).orders.length === 0 && IsPresent(id))
			.map(id => ({ id, ...PlaceOf(id) }));
	},

	/** @type {(player: number, entities: number[], target: number) => string} */
	GetAction(player, entities, target)
	{
		const own = entities.filter(entity => OwnerOf(entity) === player && IsPresent(entity));
		const units = own.filter(entity => Query(entity, IID_UnitAI));
		const orders = target && IsKnownTo(player, target) ? (units.length > 0 ? units : own).map(entity => ChooseOrder(entity, target)) : [];
		return orders.find(Boolean)?.Type ?? (units.length > 0 ? "walk" : own.some(entity => Query(entity, IID_RallyPoint)) ? "rally" : "");
	},

	/** @type {(player: number, owners: number[], kind: "units" | "buildings") => object[]} What the player now sees of some others'. */
	GetInSight(player, owners, kind)
	{
		return owners.flatMap(owner => System(IID_Census).Of(owner)[kind].filter((/** @type {number} */ id) => IsPresent(id) && Sees(player, id)))
			.map(id => summarise(id, PlaceOf(id)));
	},

	/** @type {(player: number) => { units: object[], buildings: object[] }} All that a player owns, in brief. */
	GetForces(player)
	{
		/** @type {Holdings} */
		const { units, buildings } = System(IID_Census).Of(player);
		return {
			"units": units.map(id =>
			{
				const unit = Query(id, IID_UnitAI);
				const gathering = GatheringOf(id);
				const order = gathering && unit.orders[0].IsBidden() && unit.orders.length < 3 && !(unit.orders[0] instanceof OrderGarrison) ?
					gathering : unit.orders[0];
				const entry = summarise(id, unit.GetWhereabouts());
				entry.order = /** @type {typeof Order | undefined} */ (order?.constructor)?.Type ?? "";
				entry.target = order?.target || undefined;
				entry.job = gathering?.job;
				entry.holder = unit.holder || undefined;
				entry.relic = Query(id, IID_RelicCarrier)?.relic || undefined;
				return entry;
			}),
			"buildings": buildings.map(id =>
			{
				const entry = summarise(id, PlaceOf(id));
				entry.finished = IsFinished(id);
				entry.health = Math.round(100 * Query(id, IID_Health).share);
				entry.queue = Query(id, IID_ProductionQueue)?.jobs.map((/** @type {Job} */ job) => job.id);
				return entry;
			})
		};
	}
};

for (const [name, value] of Object.entries({ GatheringOf, DescribeRules, DescribeQueue, ViewsOfEntities }))
	Engine.RegisterGlobal(name, value);
