const WOMAN = "units/athen/support_female_citizen";
const SPEARMAN = "units/athen/infantry_spearman_b";
const RIDER = "units/athen/cavalry_javelineer_b";
const STOREHOUSE = "structures/athen/storehouse";
const FARMSTEAD = "structures/athen/farmstead";
const HOUSE = "structures/athen/house";

/** @type {(entity: number) => Vector2D} */
const placeOf = entity => Engine.QueryInterface(entity, IID_Position).GetPosition2D();

/** @type {(entities: number[], point: Vector2D) => number} */
const meanDistance = (entities, point) => entities.reduce((sum, entity) => sum + placeOf(entity).distanceTo(point), 0) / entities.length;

/**
 * Each scene yields once in each turn, and returns what it has measured.
 * @type {Record<string, (stage: Stage) => Generator<undefined, Record<string, number>>>}
 */
const Scenes = {
	*walk(stage)
	{
		const woman = stage.Add(WOMAN, 0, 0);
		const rider = stage.Add(RIDER, 20, 0);
		return {
			"turns ahead": yield* stage.Walk([woman], 0, 40),
			"turns back": yield* stage.Walk([woman], 1, 0),
			"turns riding back": yield* stage.Walk([rider], 21, -40)
		};
	},

	*reach(stage)
	{
		const store = stage.Add(STOREHOUSE, 0, 0);
		const [woman, other] = [stage.Add(WOMAN, 12, 12), stage.Add(WOMAN, 18, 20)];
		const manager = Engine.QueryInterface(SYSTEM_ENTITY, IID_ObstructionManager);
		const point = stage.At(18, 20);
		yield;
		return {
			"cm to a corner": 100 * manager.DistanceToTarget(woman, store),
			"cm to a unit": 100 * manager.DistanceToTarget(woman, other),
			"cm to a point": 100 * manager.DistanceToPoint(woman, point.x, point.y)
		};
	},

	*spawn(stage)
	{
		const footprint = Engine.QueryInterface(stage.Add("structures/athen/barracks", 0, 0), IID_Footprint);
		const units = Array.from({ "length": 9 }, () => Engine.AddEntity(WOMAN));
		for (const unit of units)
		{
			const place = footprint.PickSpawnPoint(unit);
			Engine.QueryInterface(unit, IID_Position).JumpTo(place.x, place.z);
			Engine.QueryInterface(unit, IID_Ownership).SetOwner(1);
		}
		yield;
		return { "cm from a point in front": 100 * meanDistance(units, stage.At(0, 30)) };
	},

	*woods(stage)
	{
		for (let i = 0; i < 60; ++i)
			stage.Add("gaia/tree/oak", i * 17 % 41 - 20, i * 23 % 61 - 30);
		const woman = stage.Add(WOMAN, 0, -40);
		return { "turns": (yield* stage.Walk([woman], 5, 40)) + (yield* stage.Walk([woman], -15, -40)) };
	},

	*village(stage)
	{
		for (const [x, z] of [[0, -22], [14, 4], [-12, 8], [2, 30]])
			stage.Add(HOUSE, x, z);
		const woman = stage.Add(WOMAN, 0, -50);
		return { "turns": (yield* stage.Walk([woman], 0, 50)) + (yield* stage.Walk([woman], 20, -40)) };
	},

	*line(stage)
	{
		for (let i = 0; i < 40; ++i)
			stage.Add("units/rome/support_female_citizen", (i - 20) * 1.6, 0, 2);
		const woman = stage.Add(WOMAN, 0, -20);
		return { "turns": yield* stage.Walk([woman], 0, 20), "m short": meanDistance([woman], stage.At(0, 20)) };
	},

	*tree(stage)
	{
		stage.Add(STOREHOUSE, 0, -12);
		return yield* stage.Gather([stage.Add(WOMAN, 0, 0)], [stage.Add("gaia/tree/oak", 3, 20)]);
	},

	*forest(stage)
	{
		stage.Add(STOREHOUSE, 0, -12);
		const trees = stage.AddBlock(20, "gaia/tree/oak", 0, 14, 4.3);
		return yield* stage.Gather(stage.AddBlock(20, SPEARMAN, 0, 0), trees.slice(1, 4));
	},

	*berries(stage)
	{
		stage.Add(FARMSTEAD, -5, -20);
		return yield* stage.Gather(stage.AddBlock(10, WOMAN, 0, -5), stage.AddBlock(3, "gaia/fruit/berry_01", 8, 10, 5));
	},

	*field(stage)
	{
		stage.Add(FARMSTEAD, 0, -14);
		return yield* stage.Gather(stage.AddBlock(5, WOMAN, 0, 0), [stage.Add("structures/athen/field", 10, 18)]);
	},

	*mine(stage)
	{
		stage.Add(STOREHOUSE, 0, -15);
		return yield* stage.Gather(stage.AddBlock(15, SPEARMAN, 0, -4), [stage.Add("gaia/rock/mediterranean_large", 5, 20)]);
	},

	*chickens(stage)
	{
		stage.Add(FARMSTEAD, 0, -14);
		const flock = stage.AddBlock(10, "gaia/fauna_chicken", 0, 10);
		return yield* stage.Gather(stage.AddBlock(4, WOMAN, 0, 0), flock.slice(0, 2));
	},

	*hunt(stage)
	{
		stage.Add(FARMSTEAD, 0, -50);
		return yield* stage.Gather([stage.Add(RIDER, 0, -35)], stage.AddBlock(5, "gaia/fauna_goat", 0, 0));
	},

	*uphill(stage)
	{
		const deer = stage.Add("gaia/fauna_deer", 0, 0);
		Engine.QueryInterface(deer, IID_Position).SetHeightOffset(1.2);
		Engine.QueryInterface(deer, IID_UnitAI).SetImmobile(true);
		Engine.QueryInterface(stage.Add("units/rome/cavalry_spearman_b", 0, -15), IID_UnitAI).Attack(deer, false);
		return { "turns to a hit": yield* stage.Time(() => Engine.QueryInterface(deer, IID_Health).IsInjured()) };
	},

	*herd(stage)
	{
		const herd = stage.AddBlock(25, "gaia/fauna_deer", 0, -20, 10);
		const starts = herd.map(placeOf);
		let sum = 0;
		for (let turn = 0; turn < 600; ++turn)
		{
			yield;
			if (turn % 20 == 0)
				sum += herd.reduce((total, deer, i) => total + placeOf(deer).distanceTo(starts[i]), 0);
		}
		return { "m from home": sum / herd.length / 30 };
	},

	*dropsite(stage)
	{
		const store = stage.Add(STOREHOUSE, 0, 20);
		const carriers = stage.AddBlock(30, WOMAN, 0, -30);
		const gatherers = carriers.map(unit => Engine.QueryInterface(unit, IID_ResourceGatherer));
		gatherers.forEach(gatherer => gatherer.GiveResources([{ "type": "wood", "amount": 10 }]));
		carriers.forEach(unit => Engine.QueryInterface(unit, IID_UnitAI).ReturnResource(store, false));
		const countLoaded = () => gatherers.filter(gatherer => gatherer.IsCarrying("wood")).length;
		const half = yield* stage.Time(() => countLoaded() <= 15);
		return { "turns for half": half, "turns for all": half + (yield* stage.Time(() => countLoaded() == 0)) };
	},

	*builders(stage)
	{
		const site = stage.Add(`foundation|${HOUSE}`, 0, 0);
		Engine.QueryInterface(site, IID_Foundation).InitialiseConstruction(HOUSE);
		stage.AddBlock(2, WOMAN, 4, 0);
		for (const unit of stage.AddBlock(12, WOMAN, 0, -35))
			Engine.QueryInterface(unit, IID_UnitAI).Repair(site, false, false);
		return { "turns": yield* stage.Time(() => !Engine.QueryInterface(site, IID_Foundation)) };
	},

	*crowd(stage)
	{
		const units = stage.AddBlock(20, SPEARMAN, 0, -40);
		return { "turns": yield* stage.Walk(units, 0, 40), "m from the goal": meanDistance(units, stage.At(0, 40)) };
	},

	*formation(stage)
	{
		stage.Add(HOUSE, 3, 0);
		const units = stage.AddBlock(20, SPEARMAN, 0, -50);
		return { "turns": yield* stage.Walk(units, 0, 50, "box"), "m from the goal": meanDistance(units, stage.At(0, 50)) };
	}
};

Engine.RegisterGlobal("Scenes", Scenes);
