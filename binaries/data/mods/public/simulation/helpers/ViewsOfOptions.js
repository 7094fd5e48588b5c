/** @type {(id: string) => object} */
function DescribeTechnology(id)
{
	const { name = id, description, icon, building, advancesTo, upgrades = {} } = System(IID_Catalogue).GetTechnologies().get(id) ?? {};
	const shown = Object.values(upgrades)[0] ?? building;
	const actor = shown && System(IID_Rulebook).Plain(shown).VisualActor.Actor;
	return { name, description, actor, building, advancesTo, "icon": icon ?? actor };
}

/** @type {(player: number, id: string) => any} */
function offerTemplate(player, id)
{
	const rules = System(IID_Rulebook).ForPlayer(player, id);
	const cost = PriceOf(rules);
	const lock = OfPlayer(player, IID_Research).FindLock(id);
	return {
		id, ...DescribeRules(rules), cost, "time": rules.Cost.Seconds, "age": rules.Offer.Age, "locked": lock !== "",
		"reason": lock || OfPlayer(player, IID_Player).FindShortage(cost),
		...rules.Construction && { "page": rules.Offer.Page ?? "economy", "wall": rules.WallPiece !== undefined && !rules.Gate,
			"tiles": TilesOf(rules) }
	};
}

/** @type {(player: number, id: string) => any} */
function offerTechnology(player, id)
{
	const research = OfPlayer(player, IID_Research);
	const { seconds, age, upgrades, effects = [] } = research.GetData(id);
	const cost = research.GetPrice(id);
	const lock = research.FindStudyLock(id);
	return {
		id, ...DescribeTechnology(id), cost, "time": seconds, age, "locked": lock !== "", "reason": lock ||
			OfPlayer(player, IID_Player).FindShortage(cost),
		upgrades, "affects": [...new Set(effects.flatMap((/** @type {Effect} */ effect) => effect.affects))]
	};
}

/** @type {(player: number, id: string) => boolean} Only the next of a chain has a button. */
function isOnShow(player, id)
{
	const research = OfPlayer(player, IID_Research);
	return !research.known.includes(id) && !research.pending.includes(id) && !research.IsBarred(id) &&
		(research.GetData(id).requires ?? []).every((/** @type {string} */ other) => research.known.includes(other));
}

/** The part of `GuiInterface` that is about what a player can make. */
const ViewsOfOptions = {
	/** @type {(player: number, entities: number[]) => { build: object[], train: object[], research: object[] }} */
	GetOptions(player, entities)
	{
		const own = entities.filter(entity => player > GAIA && OwnerOf(entity) === player && IsFinished(entity));
		const queues = own.map(entity => Query(entity, IID_ProductionQueue)).filter(Boolean);
		/** @type {string[]} */
		const buildings = own.some(entity => Query(entity, IID_Builder)) ? OfPlayer(player, IID_Research).GetOffers("") : [];
		return {
			"build": buildings.map(id => offerTemplate(player, id)),
			"train": [...new Set(queues.flatMap(queue => queue.GetUnits()))].map(id => offerTemplate(player, id)),
			"research": [...new Set(queues.flatMap(queue => queue.GetTechnologies()))].filter(id => isOnShow(player, id))
				.map(id => offerTechnology(player, id))
		};
	},

	/** @type {(player: number, template: string, x: number, z: number, turned?: boolean) => Site} */
	GetPlacement(player, template, x, z, turned)
	{
		return FindSite(player, System(IID_Rulebook).ForPlayer(player, template), { x, z }, turned ?? false);
	},

	/** @type {(player: number, template: string, x0: number, z0: number, x1: number, z1: number) => object} */
	GetWallPlacement(player, template, x0, z0, x1, z1)
	{
		const rules = System(IID_Rulebook).ForPlayer(player, template);
		const sites = FindWallSites(player, rules, { "x": x0, "z": z0 }, { "x": x1, "z": z1 });
		const fitting = sites.filter(site => !site.reason);
		/** @type {(place: Place) => boolean} */
		const isWall = place => fitting.some(({ x, z }) => x === place.x && z === place.z) || FindWallAt(player, place) !== INVALID_ENTITY;
		return { "pieces": sites.map(site => ({ ...site, "look": WallLook(site, isWall) })), "cost": ScalePrice(PriceOf(rules), fitting.length) };
	},

	/** @type {(player: number) => object} */
	GetTechTree(viewer)
	{
		const player = Math.max(GAIA, viewer);
		const catalogue = System(IID_Catalogue);
		const research = OfPlayer(player, IID_Research);
		/** @type {(option: any, done: boolean) => object} */
		const withState = (option, done) =>
			({ ...option, "state": research.IsBarred(option.id) ? "barred" : done ? "done" : option.locked ? "locked" : "available" });
		/** @type {string[]} */
		const templates = catalogue.GetTemplates().filter((/** @type {string} */ name) => Engine.GetTemplate(name).Offer);
		/** @type {(id: string) => string | undefined} */
		const producerOf = id => Engine.GetTemplate(id).Offer.At;
		/** @type {(a: any, b: any) => number} */
		const byAge = (a, b) => a.age - b.age;
		/** @type {number[]} */
		const owned = System(IID_Census).Of(player).buildings;

		const buildings = templates.filter(id => !producerOf(id)).map(id => ({
			...withState(offerTemplate(player, id), owned.some(entity => RulesOf(entity).name === id)),
			"items": [
				...templates.filter(unit => producerOf(unit) === id)
					.map(unit => ({ "kind": "unit", ...withState(offerTemplate(player, unit), false) })),
				...catalogue.GetStudies(id).map((/** @type {string} */ study) =>
					({ "kind": "technology", ...withState(offerTechnology(player, study), research.known.includes(study)) }))
			].sort(byAge)
		}));
		return { "ages": Tuning.ages, "buildings": buildings.sort(byAge) };
	}
};

Engine.RegisterGlobal("DescribeTechnology", DescribeTechnology);
Engine.RegisterGlobal("ViewsOfOptions", ViewsOfOptions);
