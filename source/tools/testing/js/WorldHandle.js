/* exported WorldHandle */

/**
 * @typedef {object} WorldApi - See TestWorld.cpp.
 * @property {() => void} step
 * @property {() => void} settle
 * @property {(player: number, command: unknown) => void} command
 * @property {() => { type: string, data: unknown }[]} takeEvents
 * @property {() => string} hash
 * @property {() => boolean} hasEnded
 */

/**
 * @param {unknown} ticks
 * @param {string} method
 */
function requireTicks(ticks, method)
{
	if (!Number.isInteger(ticks) || Number(ticks) < 0)
		throw new TypeError(`${method} needs a whole number of ticks, not ${uneval(ticks)}`);
}

/** What `StartWorld` gives a test. For all else, the test has the world's own `Engine`. */
class WorldHandle
{
	#api;
	#noteCheck;

	/**
	 * @param {WorldApi} api
	 * @param {() => void} noteCheck
	 */
	constructor(api, noteCheck)
	{
		this.#api = api;
		this.#noteCheck = noteCheck;
	}

	/**
	 * @param {string} template
	 * @param {{ owner?: number, x?: number, z?: number, angle?: number }} [options]
	 * @returns {number}
	 */
	Spawn(template, { owner, x, z, angle, ...others } = {})
	{
		const [other] = Object.keys(others);
		if (other !== undefined || (x === undefined) !== (z === undefined))
			throw new TypeError(`Spawn takes an owner, an angle, and x with z${other === undefined ? "" : `, and no ${other}`}`);
		const entity = Engine.AddEntity(template);
		/** @type {(iid: number, name: string) => any} */
		const require = (iid, name) =>
		{
			const component = Engine.QueryInterface(entity, iid);
			if (!component)
				throw new Error(`the template ${template} has no ${name}`);
			return component;
		};
		if (x !== undefined)
			require(IID_Position, "Position").JumpTo(x, z);
		if (angle !== undefined)
			require(IID_Position, "Position").SetYRotation(angle);
		if (owner !== undefined)
			require(IID_Ownership, "Ownership").SetOwner(owner);
		this.#api.settle();
		return entity;
	}

	/**
	 * Queues a command for the next tick.
	 * @param {number} player
	 * @param {unknown} command
	 */
	Command(player, command)
	{
		this.#api.command(player, command);
	}

	Step(ticks = 1)
	{
		requireTicks(ticks, "Step");
		for (let done = 0; done < ticks; ++done)
			this.#api.step();
	}

	/**
	 * @param {() => unknown} condition
	 * @returns {number} The ticks that it took.
	 */
	StepUntil(condition, most = 1000)
	{
		if (typeof condition !== "function")
			throw new TypeError("StepUntil needs a function that says when to stop");
		requireTicks(most, "StepUntil");
		this.#noteCheck();
		let done = 0;
		for (; !condition(); ++done)
		{
			if (done === most)
				throw new Error(`after ${most} ticks, this is still false: ${condition}`);
			this.#api.step();
		}
		return done;
	}

	/** @returns {{ type: string, data: unknown }[]} The events since the last call. */
	TakeEvents()
	{
		return this.#api.takeEvents();
	}

	/** @returns {string} */
	GetHash()
	{
		return this.#api.hash();
	}

	/** @returns {boolean} Whether a script has called `Engine.EndMatch`. */
	HasEnded()
	{
		return this.#api.hasEnded();
	}
}
