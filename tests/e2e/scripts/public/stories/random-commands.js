Engine.RegisterGlobal("Story", function*()
{
	const pick = list => list[Math.floor(Math.random() * list.length)];
	const templates = System(IID_Catalogue).GetTemplates();
	const wild = ["oak", "gold", "berries", "sheep", "deer", "boar", "wolf", "relic"].map(name => `gaia/${name}`);
	const anywhere = () => 2 + 186 * Math.random();
	const players = [1, 2, 3];
	for (let step = 0; step < 600; ++step)
	{
		const player = pick(players);
		const own = System(IID_RangeManager).GetEntitiesByPlayer(player);
		if (own.length < 50)
		{
			const name = pick(templates);
			const afloat = Engine.GetTemplate(name).Armour.Ship !== undefined;
			Put(name, player, afloat ? 144 : 10 + 110 * Math.random(), anywhere());
			Put(pick(wild), 0, 10 + 110 * Math.random(), anywhere());
		}
		Stores(player).wood = Stores(player).food = Stores(player).gold = Stores(player).stone = 3000;
		for (const type of [...Commands.kinds.keys()].filter(
			name => name !== "resign" && Math.random() < (name === "delete" ? 0.01 : 0.08)
		))
		{
			const entities = own.filter(() => Math.random() < (type === "delete" ? 0.02 : 0.15));
			const target = pick(System(IID_RangeManager).GetEntitiesByPlayer(pick([0, player, ...players]))) ?? 0;
			const flag = Math.random() < 0.5;
			Do(player, type, {
				entities,
				target,
				"entity": pick(own),
				"index": 0,
				"x": anywhere(),
				"z": anywhere(),
				"x0": 40,
				"z0": anywhere(),
				"x1": 50,
				"z1": 90,
				"queued": Math.random() < 0.6,
				"turned": flag,
				"locked": flag,
				"ring": flag,
				"on": flag,
				"template": pick(templates),
				"to": pick(players),
				"technology": pick([...System(IID_Catalogue).GetTechnologies().keys()]),
				"resource": "wood",
				"amount": 10,
				"stance": pick(type === "stance" ? UnitAI.Stances : ["ally", "enemy", "enemy"]),
				"formation": pick(Object.keys(Formations))
			});
			JSON.stringify([
				Ask("GetEntity", player, target),
				Ask("GetAction", player, entities, target),
				Ask("GetOptions", player, entities)
			]);
		}
		JSON.stringify([Ask("GetStatus", player), Ask("GetForces", player), Ask("GetMissiles"), Ask("GetRemembered", player)]);
		yield 0.2;
	}
	say(players.every(player => OfPlayer(player, IID_Statistics).totals.unitsKilled > 0));
});
