/** The part of `GuiInterface` that is about players and the match. */
const ViewsOfMatch = {
	GetMatch()
	{
		const { result, victory, timeLimit, scoreLimit, countdowns } = System(IID_Referee);
		const manager = System(IID_PlayerManager);
		return {
			"time": Now(), "ended": result !== null, "winners": result?.winners ?? [], "reason": result?.reason ?? "", victory, timeLimit, scoreLimit,
			countdowns, "lockTeams": manager.teamsLocked, "cheats": manager.cheatsAllowed,
			"players": [GAIA, ...manager.GetPlayers()].map(id =>
			{
				const { name, civ, colour, state } = OfPlayer(id, IID_Player);
				const { team, stances, alliedVictory } = OfPlayer(id, IID_Diplomacy);
				return {
					id, name, civ, colour, state, team, stances, alliedVictory, "civName": System(IID_Catalogue).GetCivs().get(civ)?.name ?? "",
					"age": OfPlayer(id, IID_Research).age, "score": id === GAIA ? 0 : OfPlayer(id, IID_Statistics).GetScore().total
				};
			})
		};
	},

	/** @type {(player: number) => object | null} */
	GetStatus(player)
	{
		const self = OfPlayer(player, IID_Player);
		if (!self)
			return null;
		const census = System(IID_Census);
		/** @type {Holdings} */
		const { units, buildings, population, housing } = census.Of(player);
		const { age } = OfPlayer(player, IID_Research);
		const workers = Object.fromEntries(Tuning.resources.map((/** @type {string} */ resource) => [resource, 0]));
		for (const unit of units)
		{
			const order = GatheringOf(unit);
			if (order)
				++workers[order.resource];
		}
		return {
			"resources": Object.fromEntries(Object.entries(self.resources).map(([resource, amount]) => [resource, Math.floor(amount)])),
			population, housing, "cap": System(IID_PlayerManager).populationCap, age, "ageName": Tuning.ages[age - 1], "civ": self.civ,
			"state": self.state, workers, "idle": ViewsOfEntities.GetIdle(player).length, "bell": OfPlayer(player, IID_Alarms).ringing,
			"reseed": self.reseeds, "hasMarket": census.Count(player, "Market") > 0, "tributeFee": self.rules.TributeFee,
			"prices": Object.fromEntries(Object.keys(Tuning.market.prices).map(resource => [resource, System(IID_Exchange).Quote(player, resource)])),
			"treasonCost": System(IID_Referee).victory === "regicide" ? Tuning.treason.cost : null,
			"wantsSelection": System(IID_Triggers).WantsSelection(),
			"researching": buildings.flatMap(building => DescribeQueue(building).filter(job => job.kind === "research"))
				.map(({ id, name, progress, advancesTo }) => ({ "technology": id, name, progress, advancesTo }))
		};
	},

	GetCivs()
	{
		return [...System(IID_Catalogue).GetCivs()].map(([id, { name, description, bonuses }]) => ({ id, name, description, bonuses }));
	},

	GetSummary()
	{
		return {
			"interval": Tuning.score.sampleMs,
			"players": System(IID_PlayerManager).GetPlayers().map((/** @type {number} */ id) =>
			{
				const { name, colour, state } = OfPlayer(id, IID_Player);
				const statistics = OfPlayer(id, IID_Statistics);
				const { ageTimes, timeline } = statistics;
				return { id, name, colour, state, "score": statistics.GetScore(), "achievements": statistics.GetAchievements(), ageTimes, timeline };
			})
		};
	},

	GetObjectives()
	{
		const { objectives, message } = System(IID_Triggers);
		return { objectives, message };
	},

	GetMissiles()
	{
		const missiles = System(IID_Missiles);
		return missiles.flying.map((/** @type {Missile} */ missile) =>
		{
			const { id, x0, z0, x1, z1, launched, lands } = missile;
			const { Footprint, Attack } = System(IID_Rulebook).InEdition(missile.edition, missile.template);
			return { id, "kind": Attack.Missile.Kind, x0, "y0": GroundAt(x0, z0) + 0.7 * Footprint.Height, z0, x1, "y1": GroundAt(x1, z1), z1,
				launched, lands };
		});
	}
};
Engine.RegisterGlobal("ViewsOfMatch", ViewsOfMatch);
