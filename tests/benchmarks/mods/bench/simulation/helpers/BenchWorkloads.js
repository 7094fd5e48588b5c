/**
 * Checksums use serial numbers and never entity ids, whose first value differs between engines.
 *
 * @typedef {{ sum: number, seed: number, entities: number[] }} State
 * @typedef {object} Workload
 * @property {number} turns - How many turns are timed.
 * @property {(state: State) => void} prepare - Not timed.
 * @property {(state: State) => void} turn
 */

const POPULATION = 10000;
const SOLDIERS = ["bench/spearman", "bench/archer", "bench/rider"];

/** @param {State} state */
function addProbes(state)
{
	for (let i = 0; i < POPULATION; ++i)
	{
		const entity = Engine.AddEntity(i % 4 ? "bench/counter" : "bench/echo");
		Engine.QueryInterface(entity, IID_BenchCounter).SetValue(i);
		state.entities.push(entity);
	}
	// Visit them in a scattered order, as a game does.
	for (let i = POPULATION - 1; i > 0; --i)
	{
		const j = BenchRandom(state, i + 1);
		[state.entities[i], state.entities[j]] = [state.entities[j], state.entities[i]];
	}
}

/** @param {number} turns */
function skirmish(turns)
{
	const world = () => Engine.QueryInterface(SYSTEM_ENTITY, IID_BenchWorld);
	return {
		"turns": turns,
		"prepare": () => world().Populate(SOLDIERS, POPULATION),
		/** @param {State} state */
		"turn": state => { state.sum = BenchMix(state.sum, world().Step()); }
	};
}

/** @type {Record<string, Workload>} */
const BenchWorkloads = {
	// Each turn adds 5,000 five-component entities and destroys them, last first.
	"spawn": {
		"turns": 8,
		"prepare": () => {},
		"turn": state =>
		{
			const born = [];
			for (let i = 0; i < 5000; ++i)
			{
				const entity = Engine.AddEntity(SOLDIERS[BenchRandom(state, SOLDIERS.length)]);
				Engine.QueryInterface(entity, IID_BenchSide).Enlist(i, i % 2);
				state.sum = BenchMix(state.sum, Engine.QueryInterface(entity, IID_BenchLife).GetPoints());
				born.push(entity);
			}
			while (born.length)
				Engine.DestroyEntity(born.pop());
		}
	},

	// Each turn makes 2,000,000 queries, three in eight of which find nothing, and lists an interface 100 times.
	"query": {
		"turns": 2,
		"prepare": addProbes,
		"turn": state =>
		{
			let sum = state.sum;
			for (let round = 0; round < 100; ++round)
			{
				for (const entity of state.entities)
				{
					const value = Engine.QueryInterface(entity, IID_BenchCounter).GetValue();
					sum = BenchMix(sum, Engine.QueryInterface(entity, IID_BenchEcho) ? -value : value);
				}
				const listed = Engine.GetEntitiesWithInterface(IID_BenchEcho);
				sum = BenchMix(sum, listed.length + listed[round] - listed[0]);
			}
			state.sum = sum;
		}
	},

	// Each turn posts 200,000 messages, each to one or two components.
	"post": {
		"turns": 2,
		"prepare": addProbes,
		"turn": state =>
		{
			for (let round = 0; round < 20; ++round)
				for (const entity of state.entities)
				{
					const message = { "sum": state.sum };
					Engine.PostMessage(entity, MT_BenchPing, message);
					state.sum = message.sum;
				}
		}
	},

	// Each turn broadcasts 40 messages, each to 12,500 components.
	"broadcast": {
		"turns": 4,
		"prepare": addProbes,
		"turn": state =>
		{
			for (let round = 0; round < 40; ++round)
			{
				const message = { "sum": state.sum };
				Engine.BroadcastMessage(MT_BenchPing, message);
				state.sum = message.sum;
			}
		}
	},

	"skirmish": skirmish(50),

	// The same game, shorter. It is timed with and without a state hash after each turn.
	"hash": skirmish(10)
};

Engine.RegisterGlobal("BenchWorkloads", BenchWorkloads);
