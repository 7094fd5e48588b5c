/* exported MakeComputer */

/** Ticks between the rounds of two players, so that their dearest slices fall in different ticks. */
const STAGGER = 8;

/** With this many units a round is dear, and it takes every other one. */
const CROWD = 90;

/** All that a computer player knows and has resolved. It is plain data, since it is saved. */
class Mind
{
	round = 0;

	/** Whether it thinks in this round. */
	awake = false;

	/** @type {object[]} For the running tick. */
	commands = [];

	// What it saw at the start of the round.
	/** @type {any} */
	status = null;

	/** @type {Price} What is left to spend in this round. */
	purse = {};

	/** @type {Unit[]} */
	units = [];

	/** @type {Building[]} */
	buildings = [];

	/** @type {Thing[]} Enemy units in sight. */
	foes = [];

	/** @type {Thing[]} Enemy buildings, in sight or remembered. */
	targets = [];

	/** @type {number[]} */
	enemies = [];

	/** @type {Map<string, number>} How many it has, or is making, of each template. */
	tally = new Map();

	// What it looks up every few rounds.
	/** @type {Record<string, Thing[]>} By job, and "relic". */
	supplies = {};

	/** @type {{ build: Option[], train: Option[], research: Option[] }} */
	options = { "build": [], "train": [], "research": [] };

	/** @type {Chart | null} */
	chart = null;

	/** @type {Map<number, number> | null} The size of each sea, while the chart is half drawn. */
	seas = null;

	/** @type {Place} */
	home = { "x": 0, "z": 0 };

	/** Whether the enemy lies over water. */
	naval = false;

	/** @type {Record<string, number>} How much it has lately seen of each class of enemy. */
	seen = {};

	/** @type {(Place & { until: number })[]} Where it has been struck, until some minute. */
	alarms = [];

	/** @type {Map<number, number>} How often builders have been sent to each foundation, or gatherers in vain to a supply. */
	tries = new Map();

	/** @type {Map<number, number>} The supply that each gatherer was sent to in the last round. */
	errands = new Map();

	/** @type {Place[]} Where its explorers have been sent. */
	visited = [];

	/** @type {number[]} The soldiers that are out to attack. */
	wave = [];

	/** @type {number[]} Those of them that were found idle in the last round. */
	stalled = [];

	/** @type {{ phase: "idle" | "load" | "sail", until: number, quay: Place | null }} */
	ferry = { "phase": "idle", "until": 0, "quay": null };

	/** @type {Record<string, number>} By class of building, the round until which it has given up looking for a site. */
	cramped = {};

	/** @type {Record<string, boolean>} By job. */
	wantsCamp = {};

	threatened = false;

	/** @param {number} player */
	constructor(player)
	{
		this.player = player;
	}
}

/** @type {(level: Level) => new (player: number) => { Think(events: WorldEvent[]): unknown[] }} */
function MakeComputer(level)
{
	/** @type {((mind: Mind, level: Level) => void)[]} One for each tick at the start of a round. Those that spend come in order of need. */
	const slices = [Observe, ReadOptions, LookAround, Prospect, DrawChart, Develop, Recruit, Employ, Fight, Sail];

	return class extends Mind
	{
		/** @param {WorldEvent[]} events */
		Think(events)
		{
			for (const event of events)
				if (event.type !== "sound")
					Hear(this, event);
			const clock = World.GetTick() + this.player * level.roundTicks - (this.player - 1) * STAGGER;
			const slice = clock % level.roundTicks;
			if (slice === 0)
				this.awake = (this.status?.state ?? "active") === "active" &&
					(this.units.length < CROWD || Math.floor(clock / level.roundTicks) % 2 === 0);
			FinishChart(this);
			if (this.awake)
				slices[slice]?.(this, level);
			return this.commands.splice(0);
		}
	};
}
