/** A player's achievements, score and timeline. */
class Statistics extends Component
{
	/** @type {Record<string, number>} */
	totals = {
		"unitsKilled": 0, "unitsLost": 0, "buildingsRazed": 0, "buildingsLost": 0, "converted": 0, "valueKilled": 0, "largestArmy": 0,
		"food": 0, "wood": 0, "gold": 0, "stone": 0, "trade": 0, "relicGold": 0, "tributeSent": 0, "tributeReceived": 0,
		"technologies": 0, "valueResearched": 0, "mostVillagers": 0
	};

	/** @type {number[]} When each age began, in milliseconds. */
	ageTimes = [0];

	/** @type {{ score: number[], villagers: number[], soldiers: number[] }} */
	timeline = { "score": [], "villagers": [], "soldiers": [] };

	/** @type {(name: string, amount: number) => void} */
	Add(name, amount)
	{
		this.totals[name] = (this.totals[name] ?? 0) + amount;
	}

	/** @type {(rules: any) => void} */
	NoteKill(rules)
	{
		this.Add(rules.Construction ? "buildingsRazed" : "unitsKilled", 1);
		this.Add("valueKilled", SumPrice(PriceOf(rules)));
	}

	/** @type {(rules: any) => void} */
	NoteLoss(rules)
	{
		this.Add(rules.Construction ? "buildingsLost" : "unitsLost", 1);
	}

	/** @type {(technology: any) => void} */
	NoteResearch({ cost, advancesTo })
	{
		this.Add("technologies", 1);
		this.Add("valueResearched", SumPrice(cost));
		while (this.ageTimes.length < advancesTo)
			this.ageTimes.push(Now());
	}

	/** Adds a point to the timeline. */
	Sample()
	{
		const { id } = this.Sibling(IID_Player);
		const villagers = System(IID_Census).Count(id, "Villager");
		const soldiers = System(IID_Census).Count(id, "Military");
		this.timeline.score.push(this.GetScore().total);
		this.timeline.villagers.push(villagers);
		this.timeline.soldiers.push(soldiers);
		this.totals.mostVillagers = Math.max(this.totals.mostVillagers, villagers);
		this.totals.largestArmy = Math.max(this.totals.largestArmy, soldiers);
	}

	GetScore()
	{
		const { totals } = this;
		const { id } = this.Sibling(IID_Player);
		const weights = Tuning.score;
		/** @type {number[]} */
		const buildings = System(IID_Census).Of(id).buildings;
		const monuments = buildings.filter(entity => IsA(entity, "Monument") && IsFinished(entity));
		const income = totals.food + totals.wood + totals.gold + totals.stone + totals.trade + totals.relicGold;

		const military = Math.floor(weights.killed * totals.valueKilled);
		const economy = Math.floor(weights.gathered * income);
		const technology = Math.floor(weights.researched * totals.valueResearched +
			weights.explored * System(IID_RangeManager).GetPercentMapExplored(id));
		const society = Math.floor(weights.monuments * monuments.reduce((sum, entity) => sum + SumPrice(PriceOf(RulesOf(entity))), 0));
		return { military, economy, technology, society, "total": military + economy + technology + society };
	}

	/** @returns {Record<string, Record<string, number>>} By page, then by label. */
	GetAchievements()
	{
		const { id } = this.Sibling(IID_Player);
		/** @type {(labels: Record<string, string>) => Record<string, number>} */
		const page = labels => Object.fromEntries(Object.entries(labels).map(([name, label]) => [label, Math.floor(this.totals[name])]));
		return {
			"military": page({
				"unitsKilled": "Units killed", "unitsLost": "Units lost", "buildingsRazed": "Buildings razed", "buildingsLost": "Buildings lost",
				"converted": "Converted", "largestArmy": "Largest army"
			}),
			"economy": page({
				"food": "Food", "wood": "Wood", "gold": "Gold", "stone": "Stone", "trade": "Trade profit", "tributeSent": "Tribute sent",
				"tributeReceived": "Tribute received"
			}),
			"technology": { ...page({ "technologies": "Technologies" }), "Map explored, %": System(IID_RangeManager).GetPercentMapExplored(id) },
			"society": {
				...page({ "mostVillagers": "Most villagers", "relicGold": "Relic gold" }),
				"Castles": System(IID_Census).Count(id, "Castle"), "Wonders": System(IID_Census).Count(id, "Wonder"), "Relics": CountRelics(id)
			}
		};
	}
}
Engine.RegisterComponentType(IID_Statistics, "Statistics", Statistics);
