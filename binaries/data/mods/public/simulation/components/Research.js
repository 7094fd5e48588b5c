/** What a player knows, and so what the player may build, train and study. */
class Research extends Component
{
	age = 1;

	/** @type {string[]} In the order learnt. */
	known = [];

	/** @type {string[]} Those in some building's queue. */
	pending = [];

	/** @returns {number} */
	get player()
	{
		return this.Sibling(IID_Player).id;
	}

	/** @type {(id: string) => any} */
	GetData(id)
	{
		return System(IID_Catalogue).GetTechnologies().get(id);
	}

	/** @type {(template: string) => string} What the player gets in its place, after upgrades. */
	Upgrade(template)
	{
		return this.known.reduce((name, id) => this.GetData(id)?.upgrades?.[name] ?? name, template);
	}

	/** @type {(producer: string) => string[]} What the player's civilisation makes there; "" stands for villagers. */
	GetOffers(producer)
	{
		return System(IID_Catalogue).GetOffers(producer).filter((/** @type {string} */ name) => !this.IsBarred(name))
			.map((/** @type {string} */ name) => this.Upgrade(name));
	}

	/** @type {(id: string) => boolean} Whether a template or technology is closed to the player's civilisation. */
	IsBarred(id)
	{
		const { civ } = this.Sibling(IID_Player);
		const only = this.GetData(id) ? this.GetData(id).civ : Engine.GetTemplate(id).Offer?.Civ;
		return only !== undefined && only !== civ || (System(IID_Catalogue).GetCivs().get(civ)?.barred?.includes(id) ?? false);
	}

	/** @type {(age: number, technologies: string[]) => string} */
	FindMissing(age, technologies)
	{
		if (age > this.age)
			return `Needs the ${Tuning.ages[age - 1]}`;
		const missing = technologies.find(id => !this.known.includes(id));
		return missing ? `Needs ${this.GetData(missing).name}` : "";
	}

	/** @type {(template: string) => string} Why an offer is not open yet, price aside, or "". */
	FindLock(template)
	{
		const { Age, Technology, Needs } = System(IID_Rulebook).Plain(template).Offer;
		return this.FindMissing(Age, Technology ? [Technology] : []) ||
			(Needs && System(IID_Census).Count(this.player, Needs) === 0 ? `Needs a ${Needs.toLowerCase()}` : "");
	}

	/** @type {(id: string) => string} Why a technology cannot be started, price aside, or "". */
	FindStudyLock(id)
	{
		if (this.known.includes(id) || this.pending.includes(id))
			return this.known.includes(id) ? "Already known" : "Already being researched";
		if (this.IsBarred(id))
			return "Not open to your civilisation";
		const { age, requires = [], landmarks = 0 } = this.GetData(id);
		return this.FindMissing(age, requires) ||
			(landmarks > 0 && this.CountLandmarks(age) < landmarks ? `Needs ${landmarks} different buildings of the ${Tuning.ages[age - 1]}` : "");
	}

	/** @type {(age: number) => number} The kinds of finished building of that age which count towards the next. */
	CountLandmarks(age)
	{
		/** @type {number[]} */
		const buildings = System(IID_Census).Of(this.player).buildings;
		return new Set(buildings.filter(IsFinished).map(RulesOf).filter(rules => rules.classes.has("Landmark") && rules.Offer?.Age === age)
			.map(rules => rules.name)).size;
	}

	/** @type {(id: string) => Price} A new object. */
	GetPrice(id)
	{
		const { cost, perEnemyVillager = {} } = this.GetData(id);
		const price = { ...cost };
		for (const resource in perEnemyVillager)
			for (const enemy of this.Sibling(IID_Diplomacy).enemies)
				price[resource] = (price[resource] ?? 0) + perEnemyVillager[resource] * System(IID_Census).Count(enemy, "Villager");
		return price;
	}

	/** @type {(id: string, pending: boolean) => void} */
	SetPending(id, pending)
	{
		this.pending = pending ? [...this.pending, id] : this.pending.filter(other => other !== id);
	}

	/** @type {(id: string) => void} It reaches what is already on the map. */
	Learn(id)
	{
		this.SetPending(id, false);
		const data = this.GetData(id);
		if (!data || this.known.includes(id))
			return;
		const { player } = this;
		this.known.push(id);
		System(IID_Rulebook).Revise(player, data.effects ?? []);
		if (data.upgrades)
			for (const entity of System(IID_RangeManager).GetEntitiesByPlayer(player))
				if (data.upgrades[RulesOf(entity).name] && !System(IID_Rulebook).IsKept(entity))
					Transform(entity, data.upgrades[RulesOf(entity).name]);
		this.Sibling(IID_Statistics).NoteResearch(data);
		Engine.EmitEvent("researched", { player, "technology": id, "name": data.name });
		if (data.advancesTo > this.age)
		{
			this.age = data.advancesTo;
			Engine.EmitEvent("age", { player, "age": this.age, "name": Tuning.ages[this.age - 1] });
		}
	}
}
Engine.RegisterComponentType(IID_Research, "Research", Research);
