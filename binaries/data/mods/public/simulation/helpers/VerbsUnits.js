const place = { "x": Commands.coordinate, "z": Commands.coordinate };

/** @type {(entities: number[]) => number[]} */
const unitsAmong = entities => entities.filter(entity => Query(entity, IID_UnitAI) && IsPresent(entity));

/** @type {(entities: number[], give: (entity: number) => void) => string | void} */
function forEachAble(entities, give)
{
	return entities.length === 0 ? "Nothing chosen can do that" : entities.forEach(give);
}

for (const Type of [OrderWalk, OrderAttackMove, OrderPatrol])
	Commands.AddFor(Type.Type, IID_UnitAI, place, (_, command) => MoveInFormation(unitsAmong(command.entities), command, Type, command.queued));

for (const Type of [OrderAttackGround, OrderUnload])
	Commands.AddFor(Type.Type, IID_UnitAI, place, (_, command) =>
		forEachAble(unitsAmong(command.entities).filter(Type.Suits), unit => Query(unit, IID_UnitAI).Give(new Type(command), command.queued)));

for (const Type of TargetOrders)
	Commands.AddFor(Type.Type, IID_Health, { "target": Commands.id }, (player, { entities, "target": asked, queued }) =>
	{
		const target = System(IID_Successors).GetLatest(asked);
		if (!IsKnownTo(player, target))
			return "That target is not in sight";
		/** @type {(entity: number) => boolean} */
		const takesIt = entity => Query(entity, IID_UnitAI) ? IsPresent(entity) : Type === OrderAttack && Query(entity, IID_Battery) !== null;
		return forEachAble(entities.filter((/** @type {number} */ entity) => takesIt(entity) && Type.Allows(entity, target)), entity =>
		{
			if (Query(entity, IID_UnitAI))
				Query(entity, IID_UnitAI).Give(new Type(target), queued);
			else
				Query(entity, IID_Battery).focus = target;
		});
	});

Commands.AddFor("smart", IID_Health, { ...place, "target?": Commands.id }, (player, command) =>
{
	const asked = System(IID_Successors).GetLatest(command.target ?? INVALID_ENTITY);
	const target = IsKnownTo(player, asked) ? asked : INVALID_ENTITY;
	const walkers = [];
	for (const entity of command.entities.filter(IsPresent))
	{
		const Type = target ? ChooseOrder(entity, target) : undefined;
		const unit = Query(entity, IID_UnitAI);
		if (unit && Type)
			unit.Give(new Type(target), command.queued);
		else if (unit && Query(entity, IID_GarrisonHolder)?.units.length > 0 && System(IID_Pathfinder).IsPassable("land", command.x, command.z))
			unit.Give(new OrderUnload(command), command.queued);
		else if (unit)
			walkers.push(entity);
		else if (Type === OrderAttack && Query(entity, IID_Battery))
			Query(entity, IID_Battery).focus = target;
		else
			Query(entity, IID_RallyPoint)?.Set(command, target);
	}
	MoveInFormation(walkers, command, OrderWalk, command.queued);
});

Commands.AddFor("stop", IID_UnitAI, {}, (_, { entities }) => forEachAble(entities, unit => Query(unit, IID_UnitAI).Stop()));

Commands.AddFor("stance", IID_UnitAI, { "stance": [value => UnitAI.Stances.includes(value), "a stance"] }, (_, { entities, stance }) =>
	forEachAble(entities, entity =>
	{
		const unit = Query(entity, IID_UnitAI);
		unit.stance = stance;
		if (unit.orders[0]?.IsBidden() === false)
			unit.Finish(unit.orders[0]);
	}));

Commands.AddFor("formation", IID_UnitAI, { "formation": Is.OneOf(Object.keys(Formations)) }, (_, { entities, formation }) =>
{
	for (const unit of entities)
		Query(unit, IID_UnitAI).formation = formation;
	FormUp(unitsAmong(entities).filter(unit => Query(unit, IID_UnitAI).orders.length === 0 && Query(unit, IID_UnitMotion)));
});

Commands.AddFor("pack", IID_Packing, {}, (_, { entities, queued }) =>
	forEachAble(unitsAmong(entities), unit => Query(unit, IID_UnitAI).Give(new OrderPack(), queued)));

Commands.AddFor("drop-relic", IID_Health, {}, (_, { entities }) => forEachAble(
	entities.filter((/** @type {number} */ entity) => Query(entity, IID_RelicCarrier)?.relic || Query(entity, IID_Reliquary)?.relics.length),
	entity => Query(entity, IID_RelicCarrier) ? Query(entity, IID_RelicCarrier).Drop() : Query(entity, IID_Reliquary).DropAll()));

Commands.AddFor("delete", IID_Health, {}, (_, { entities }) => forEachAble(entities, entity =>
{
	Query(entity, IID_Construction)?.Refund();
	Query(entity, IID_Health).Kill();
}));
