/**
 * @typedef {object} PendingCall
 * @property {number} id
 * @property {number} due - In milliseconds of game time, as is the next.
 * @property {number} repeat - 0 for a single call.
 * @property {number} entity
 * @property {number} iid
 * @property {string} method
 * @property {unknown} data
 */

/**
 * @param {PendingCall} a
 * @param {PendingCall} b
 * @returns {boolean}
 */
function comesFirst(a, b)
{
	return a.due < b.due || a.due === b.due && a.id < b.id;
}

/** Calls component methods later. A call names its method, because a function could not be saved. */
class Timer
{
	time = 0;
	lastId = 0;

	/** @type {Map<number, PendingCall>} */
	calls = new Map();

	/** @type {PendingCall[]} A binary heap. A cancelled call stays in it until it is due, or the heap is rebuilt. */
	queue = [];

	/** @returns {number} Milliseconds of game time, to the end of the running tick once its Update has reached the timer. */
	GetTime()
	{
		return this.time;
	}

	/**
	 * Calls `method(data, lateness)` in the first Update at or after the delay. It is dropped if the component has gone.
	 * @param {number} entity
	 * @param {number} iid
	 * @param {string} method
	 * @param {number} delay - Milliseconds.
	 * @param {unknown} [data]
	 * @returns {number} An id for `CancelTimer`.
	 */
	SetTimeout(entity, iid, method, delay, data)
	{
		if (typeof entity !== "number" || typeof iid !== "number")
			throw new TypeError("a timer needs an entity id and an IID_ constant");
		if (typeof method !== "string")
			throw new TypeError("a timer needs the name of a method, because a function cannot be saved");
		if (!Number.isFinite(delay) || delay < 0)
			throw new RangeError(`a timer's delay must be milliseconds from 0 up, not ${uneval(delay)}`);
		const call = { "id": ++this.lastId, "due": this.time + delay, "repeat": 0, entity, iid, method, data };
		this.calls.set(call.id, call);
		this.Push(call);
		return call.id;
	}

	/**
	 * As `SetTimeout`, and then again every `repeat` milliseconds. Lateness does not add up.
	 * @param {number} entity
	 * @param {number} iid
	 * @param {string} method
	 * @param {number} delay
	 * @param {number} repeat
	 * @param {unknown} [data]
	 * @returns {number}
	 */
	SetInterval(entity, iid, method, delay, repeat, data)
	{
		if (!Number.isFinite(repeat) || repeat < 1)
			throw new RangeError(`a timer must repeat after 1 millisecond or more, not ${uneval(repeat)}`);
		const id = this.SetTimeout(entity, iid, method, delay, data);
		/** @type {PendingCall} */ (this.calls.get(id)).repeat = repeat;
		return id;
	}

	/** @param {number} id - One that has run or been cancelled is ignored. */
	CancelTimer(id)
	{
		this.calls.delete(id);
		// A sorted array is a heap too.
		if (this.queue.length > 2 * this.calls.size + 32)
			this.queue = this.queue.filter(call => this.calls.has(call.id)).sort((a, b) => comesFirst(a, b) ? -1 : 1);
	}

	/** @param {{ turnLength: number }} message */
	OnUpdate({ turnLength })
	{
		this.time += Math.round(turnLength * 1000);
		// What is set during this Update waits for the next, so a call that sets itself again cannot hold up the tick.
		const newest = this.lastId;
		while (this.queue.length > 0 && this.queue[0].due <= this.time && this.queue[0].id <= newest)
		{
			const call = this.Pop();
			if (!this.calls.has(call.id))
				continue;
			const lateness = this.time - call.due;
			call.due += call.repeat;
			if (call.repeat > 0)
				this.Push(call);
			else
				this.calls.delete(call.id);
			if (!Engine.CallComponent(call.entity, call.iid, call.method, call.data, lateness))
				this.calls.delete(call.id);
		}
	}

	/** @param {PendingCall} call */
	Push(call)
	{
		let at = this.queue.length;
		for (; at > 0 && comesFirst(call, this.queue[at - 1 >> 1]); at = at - 1 >> 1)
			this.queue[at] = this.queue[at - 1 >> 1];
		this.queue[at] = call;
	}

	/** @returns {PendingCall} */
	Pop()
	{
		const { queue } = this;
		const first = queue[0];
		const last = /** @type {PendingCall} */ (queue.pop());
		let at = 0;
		for (let child = 1; child < queue.length; child = 2 * at + 1)
		{
			if (child + 1 < queue.length && comesFirst(queue[child + 1], queue[child]))
				++child;
			if (!comesFirst(queue[child], last))
				break;
			queue[at] = queue[child];
			at = child;
		}
		if (queue.length > 0)
			queue[at] = last;
		return first;
	}
}
Engine.RegisterSystemComponentType(IID_Timer, "Timer", Timer);
