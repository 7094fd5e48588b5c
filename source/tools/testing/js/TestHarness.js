/* exported main */

// What a mod's tests start with: assertions, cases, and a world or a stand-in for one. A mod's tests/setup.js may replace
// any of it.

/**
 * @typedef {object} TestHost
 * @property {boolean} withMocks
 * @property {(holds: unknown, explain: () => string) => void} check
 * @property {() => void} noteOtherCheck - The test has checked something without an assertion.
 * @property {(options: unknown) => WorldApi} startWorld - With mocks it does not return, and the file runs anew in a world.
 */

const show = uneval;

/**
 * @param {TestHost} host
 * @returns {Record<string, (a: any, b: any, c: any) => void>}
 */
function makeAssertions({ check })
{
	return {
		"TS_FAIL": text => check(false, () => String(text)),
		"TS_ASSERT": value => check(value, () => `expected a true value, got ${show(value)}`),
		"TS_ASSERT_EQUALS": (a, b) => check(a === b, () => `expected ${show(a)} === ${show(b)}`),
		"TS_ASSERT_DIFFER": (a, b) => check(a !== b, () => `expected ${show(a)} !== ${show(b)}`),
		"TS_ASSERT_UNEVAL_EQUALS": (a, b) => check(show(a) === show(b), () => `expected ${show(a)} to equal ${show(b)}`),
		"TS_ASSERT_NUMBER": value => check(Number.isFinite(value), () => `expected a finite number, got ${show(value)}`),
		"TS_ASSERT_GREATER_EQUAL": (a, b) => check(a >= b, () => `expected ${show(a)} >= ${show(b)}`),
		"TS_ASSERT_LESS_EQUAL": (a, b) => check(a <= b, () => `expected ${show(a)} <= ${show(b)}`),

		"TS_ASSERT_EQUALS_APPROX": (a, b, epsilon) =>
			check(Math.abs(a - b) <= epsilon, () => `expected ${show(a)} within ${show(epsilon)} of ${show(b)}`),

		"TS_ASSERT_EXCEPTION": action =>
		{
			let threw = false;
			try
			{
				action();
			}
			catch
			{
				threw = typeof action === "function";
			}
			check(threw, () => "expected an exception");
		}
	};
}

/**
 * @param {TestHost} host
 * @returns {object} What C++ calls.
 */
function main(host)
{
	/** @type {Map<string, () => unknown>} */
	const cases = new Map();
	let isInCase = false;
	let hasWorld = false;
	let isWaiting = false;

	/** @type {(name: string, body: () => unknown) => void} */
	const TestCase = (name, body) =>
	{
		if (typeof name !== "string" || name === "" || typeof body !== "function")
			throw new TypeError("TestCase needs a name and a function");
		if (isInCase || cases.has(name))
			throw new Error(isInCase ? "a case cannot hold another" : `there are two cases named ${show(name)}`);
		cases.set(name, body);
	};

	/** @type {(options: unknown) => WorldHandle} */
	const StartWorld = options =>
	{
		if (hasWorld || isInCase)
			throw new Error("call StartWorld once, at the top of the file; each case then gets a new world");
		hasWorld = true;
		return new WorldHandle(host.startWorld(options), host.noteOtherCheck);
	};

	const mocks = new MockWorld();
	if (host.withMocks)
		Object.assign(Engine, mocks.makeEngine());
	// In a world, a read-only global of the mod keeps its value, because `Reflect.set` then fails without throwing.
	for (const [name, value] of Object.entries({ ...makeAssertions(host), ...host.withMocks && mocks.makeHelpers(), TestCase, StartWorld }))
		Reflect.set(globalThis, name, value);
	return {
		"listCases": () => [...cases.keys()],
		"isWaiting": () => isWaiting,

		/** @param {number} index */
		runCase(index)
		{
			isInCase = true;
			const result = [...cases.values()][index]();
			isWaiting = result instanceof Promise;
			if (result instanceof Promise)
				result.then(() => { isWaiting = false; });
		}
	};
}
