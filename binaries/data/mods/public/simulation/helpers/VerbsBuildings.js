/** @type {(player: number, template: string) => string} Why the player's villagers cannot lay one now, wherever it is, or "". */
function findBuildingFault(player, template)
{
	const research = OfPlayer(player, IID_Research);
	if (!research.GetOffers("").includes(template))
		return "That cannot be built";
	return research.FindLock(template) || OfPlayer(player, IID_Player).FindShortage(PriceOf(System(IID_Rulebook).ForPlayer(player, template)));
}

/** @type {(builders: number[], foundations: number[], queued: boolean) => void} */
function sendBuilders(builders, foundations, queued)
{
	for (const builder of builders.filter(IsPresent))
		foundations.forEach((foundation, index) => Query(builder, IID_UnitAI).Give(new OrderRepair(foundation), queued || index > 0));
}

const { coordinate } = Commands;

Commands.AddFor("build", IID_Builder, { "template": Is.text, "x": coordinate, "z": coordinate, "turned?": Is.flag }, (player, command) =>
{
	const fault = findBuildingFault(player, command.template);
	if (fault)
		return fault;
	const rules = System(IID_Rulebook).ForPlayer(player, command.template);
	const site = FindSite(player, rules, command, command.turned);
	return site.reason || sendBuilders(command.entities, [LayFoundation(player, rules, site)], command.queued);
});

Commands.AddFor("wall", IID_Builder, { "template": Is.text, "x0": coordinate, "z0": coordinate, "x1": coordinate, "z1": coordinate },
	(player, command) =>
	{
		const fault = findBuildingFault(player, command.template);
		if (fault)
			return fault;
		const rules = System(IID_Rulebook).ForPlayer(player, command.template);
		if (!rules.WallPiece || rules.Gate)
			return "That is not a wall";
		const sites = FindWallSites(player, rules, { "x": command.x0, "z": command.z0 }, { "x": command.x1, "z": command.z1 })
			.filter(site => !site.reason);
		if (sites.length === 0)
			return "It cannot be built there";
		return OfPlayer(player, IID_Player).FindShortage(ScalePrice(PriceOf(rules), sites.length)) ||
		sendBuilders(command.entities, sites.map(site => LayFoundation(player, rules, site)), command.queued);
	});

/** @type {(entities: number[], kind: "train" | "research", id: string) => string} Adds a job to the shortest queue that takes it. */
function enqueue(entities, kind, id)
{
	const queues = entities.filter(IsFinished).map(entity => Query(entity, IID_ProductionQueue))
		.filter(queue => (kind === "train" ? queue.GetUnits() : queue.GetTechnologies()).includes(id)).sort((a, b) => a.jobs.length - b.jobs.length);
	return queues[0]?.Add(kind, id) ?? "That is not made here";
}

Commands.AddFor("train", IID_ProductionQueue, { "template": Is.text, "count?": Is.Whole(1, 100) }, (_, { entities, template, count = 1 }) =>
{
	// As many as can be had are queued, and only none at all is a refusal.
	const reason = enqueue(entities, "train", template);
	for (let queued = 1; !reason && queued < count; ++queued)
		enqueue(entities, "train", template);
	return reason;
});

Commands.AddFor("research", IID_ProductionQueue, { "technology": Is.text }, (_, { entities, technology }) =>
	enqueue(entities, "research", technology));

Commands.Add("cancel", { "entity": Commands.id, "index": Is.Whole(0, Tuning.queueLength) }, (player, { entity, index }) =>
{
	if (OwnerOf(entity) !== player)
		return "That is not yours to command";
	const queue = Query(entity, IID_ProductionQueue);
	return queue?.jobs[index] ? queue.Cancel(index) : "There is nothing there to cancel";
});

Commands.AddFor("rally", IID_RallyPoint, { "x": coordinate, "z": coordinate, "target?": Commands.id }, (player, command) =>
{
	for (const entity of command.entities)
		Query(entity, IID_RallyPoint).Set(command, command.target && IsKnownTo(player, command.target) ? command.target : INVALID_ENTITY);
});

Commands.AddFor("lock", IID_Gate, { "locked": Is.flag }, (_, { entities, locked }) =>
{
	for (const gate of entities)
		Query(gate, IID_Gate).SetLocked(locked);
});

Commands.AddFor("unload", IID_GarrisonHolder, { "unit?": Commands.id }, (_, { entities, unit }) =>
{
	let released = 0;
	for (const entity of entities)
	{
		const holder = Query(entity, IID_GarrisonHolder);
		for (const guest of [...holder.units])
			if ((unit === undefined || guest === unit) && holder.Release(guest))
				++released;
	}
	return released > 0 ? "" : "Nobody can come out here";
});
