/** @typedef {{ player: number, civ: string, known: number }} Edition - A civilisation, and the first `known` technologies of a player. */

/**
 * Gives each entity its template as research has changed it. A player's technologies only grow, so the rules that a converted unit
 * keeps are named by how many there were.
 */
class Rulebook
{
	/** @type {Map<number, Edition>} Those who do not follow their owner. The rest of the fields are caches. */
	kept = new Map();

	/** @type {Map<string, any>} */
	compiled = new Map();

	/** @type {any[]} By id, with no holes, since it is read more than anything else. */
	byEntity = [];

	Init()
	{
		CheckData(System(IID_Catalogue));
	}

	Serialize()
	{
		return { "kept": this.kept };
	}

	/** @param {{ kept: Map<number, Edition> }} data */
	Deserialize({ kept })
	{
		this.kept = kept;
	}

	/** @type {(entity: number) => any} */
	Of(entity)
	{
		return this.byEntity[entity] ?? this.Fetch(entity);
	}

	/** @type {(entity: number) => any} */
	Fetch(entity)
	{
		const template = System(IID_TemplateManager).GetCurrentTemplateName(entity);
		if (!template)
			throw new Error(`entity ${entity} does not exist, and so has no rules`);
		const rules = this.InEdition(this.GetEdition(entity), template);
		while (this.byEntity.length < entity)
			this.byEntity.push(undefined);
		this.byEntity[entity] = rules;
		return rules;
	}

	/** @type {(entity: number) => void} */
	Forget(entity)
	{
		if (entity < this.byEntity.length)
			this.byEntity[entity] = undefined;
	}

	/** @type {(entity: number) => Edition} A new object, so state may hold it. */
	GetEdition(entity)
	{
		const kept = this.kept.get(entity);
		return kept ? { ...kept } : this.GetLatest(OwnerOf(entity));
	}

	/** @type {(player: number) => Edition} */
	GetLatest(player)
	{
		if (player <= GAIA)
			return { "player": GAIA, "civ": "", "known": 0 };
		return { player, "civ": OfPlayer(player, IID_Player).civ, "known": OfPlayer(player, IID_Research).known.length };
	}

	/** @type {(player: number, template: string) => any} */
	ForPlayer(player, template)
	{
		return this.InEdition(this.GetLatest(player), template);
	}

	/** @type {(template: string) => any} */
	Plain(template)
	{
		return this.ForPlayer(GAIA, template);
	}

	/** @type {(edition: Edition, template: string) => any} */
	InEdition({ player, civ, known }, template)
	{
		const key = `${player} ${civ} ${known} ${template}`;
		let rules = this.compiled.get(key);
		if (rules)
			return rules;
		const catalogue = System(IID_Catalogue);
		if (known === 0)
			rules = CompileRules(template, catalogue.GetCivs().get(civ)?.effects ?? []);
		else
		{
			// Most technologies leave most templates alone, and then the edition before serves.
			/** @type {any[]} */
			const sources = OfPlayer(player, IID_Research).known.slice(0, known)
				.map((/** @type {string} */ id) => catalogue.GetTechnologies().get(id));
			const before = this.compiled.get(`${player} ${civ} ${known - 1} ${template}`);
			const changed = !before || sources[known - 1]?.effects?.some((/** @type {Effect} */ effect) =>
				MatchesClasses(before.classes, effect.affects));
			rules = changed ? CompileRules(template, [catalogue.GetCivs().get(civ), ...sources].flatMap(source => source?.effects ?? [])) : before;
		}
		this.compiled.set(key, rules);
		return rules;
	}

	/** @type {(entity: number) => void} From now on it has the rules of this moment, whoever owns it. */
	Keep(entity)
	{
		this.kept.set(entity, this.GetEdition(entity));
	}

	/** @type {(entity: number) => boolean} */
	IsKept(entity)
	{
		return this.kept.has(entity);
	}

	/** @type {(from: number, to: number) => void} */
	PassOn(from, to)
	{
		if (this.kept.has(from))
			this.kept.set(to, this.GetEdition(from));
	}

	/** @type {(player: number, effects?: Effect[]) => void} Call it when a player's edition has changed, if possible with what changed it. */
	Revise(player, effects)
	{
		const reachesNatives = effects?.some(({ path }) => /^(Vision|UnitMotion)\//.test(path)) ?? true;
		for (const entity of System(IID_RangeManager).GetEntitiesByPlayer(player))
		{
			this.Forget(entity);
			if (reachesNatives)
				RefreshNatives(entity);
		}
		System(IID_Census).Forget(player);
		OfPlayer(player, IID_Diplomacy).ShareSight();
	}

	/** @param {{ entity: number }} message */
	OnGlobalOwnershipChanged({ entity })
	{
		this.Forget(entity);
	}

	/** @param {{ entity: number }} message */
	OnGlobalDestroy({ entity })
	{
		this.Forget(entity);
		this.kept.delete(entity);
	}

	OnHotloaded()
	{
		this.compiled.clear();
		this.byEntity = [];
		System(IID_Catalogue).OnHotloaded();
		CheckData(System(IID_Catalogue));
		for (const player of System(IID_PlayerManager).GetPlayers())
			this.Revise(player);
	}
}
Engine.RegisterSystemComponentType(IID_Rulebook, "Rulebook", Rulebook);
