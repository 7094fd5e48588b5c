/* exported main */

// Each probe gives a text that shows how this build behaves in one respect: see Fingerprint.h. Replays keep the
// results under these names, so a probe that changes needs a new name.

/** @type {(count: number) => number[]} Of many sizes and both signs. */
const listSamples = count => Array.from({ "length": count }, (_, i) => (i % 2 ? -1 : 1) * (i * i * i + 1) / 997);

/** @type {(action: () => unknown) => unknown} Its result, or the error as a mod's `catch` block sees it. */
function attempt(action)
{
	try
	{
		return action();
	}
	catch (error)
	{
		return $caught(error);
	}
}

/** @returns {string[]} The paths of all that scripts can reach from the standard globals. */
function listBuiltIns()
{
	const paths = [];
	const queue = new Map(["Object", "Function", "Array", "Boolean", "Number", "BigInt", "String", "Symbol", "Math", "JSON", "Date", "RegExp",
		"Error", "Map", "Set", "WeakMap", "WeakSet", "Promise", "Proxy", "Reflect", "ArrayBuffer", "DataView", "Int8Array", "Float16Array",
		"Iterator", "Temporal"].map(name => [name, /** @type {any} */ (globalThis)[name]]));
	queue.set("TypedArray", Object.getPrototypeOf(Int8Array));
	queue.set("iterators", Object.getPrototypeOf(Object.getPrototypeOf([].values())));
	for (const [name, object] of queue)
		for (const key of Reflect.ownKeys(object ?? {}))
		{
			paths.push(`${name}.${String(key)}`);
			if (key === "prototype")
				queue.set(`${name}.prototype`, object.prototype);
		}
	return paths.sort();
}

/** @type {(array: any) => string} Sorts with a comparator that contradicts itself. */
function sortAtRandom(array)
{
	let state = array.length;
	return array.sort(() => (state = state * 75 % 65537) % 3 - 1).join();
}

/** @type {Record<string, () => unknown[]>} */
const PROBES = {
	"arithmetic": () => listSamples(24).flatMap(x => [
		...["sin", "cos", "tan", "atan", "exp", "expm1", "log", "log2", "log10", "log1p", "cbrt", "sinh", "cosh", "tanh", "asinh", "fround"]
			.map(name => /** @type {any} */ (Math)[name](x)),
		Math.asin(x % 1), Math.acos(x % 1), Math.atan2(x, 3), Math.hypot(x, 3, 5), x % 0.7, Math.abs(x) ** 1.7, x ** 7, x ** -3]),

	"tiny numbers": () => listSamples(200).map(x => x * 1.1e-300 * 1.3e-9),

	"whole powers of whole numbers above 2^53": () => [99, 101, 117].map(base => base ** 9),

	"numbers as text": () => listSamples(12).flatMap(x => [x.toString(7), x.toFixed(9), x.toPrecision(3), x.toExponential(), parseFloat(`${x}e-7`)]),

	"sorting": () => [3, 8, 9, 23, 24, 25, 40].flatMap(length =>
	{
		const items = Array.from({ length }, (_, i) => i);
		return [sortAtRandom(Int8Array.from(items)), sortAtRandom([...items]), items.map(i => i % 5 ? i * 7 % 11 : NaN).sort((a, b) => a - b)];
	}),

	"dates": () => [0, -1e14, 1.6e12].flatMap(time => [new Date(time), new Date(time).toUTCString(), new Date(time).toJSON()])
		.concat(String(Date.UTC(2020, 14, -3, 0.5))),

	"built-in functions": listBuiltIns,

	"error messages": () => /** @type {((value?: any) => unknown)[]} */ ([
		value => value.key, value => value(), value => [...value], value => Object.keys(value), value => new WeakSet().add(value),
		() => JSON.parse("{,}"), () => new Array(-1), () => BigInt(0.5), () => "".repeat(-1), () => "".match("("), () => new Int8Array(-1)
	]).map(action => attempt(action)),

	"columns in errors": () => [/** @type {any} */ (new Error()).columnNumber],

	// These came with Unicode 14, 15, 15.1 and 16.
	"new Unicode characters": () => ["\u{16AC0}", "\u{11F50}", "\u{2EBF0}", "\u{10D40}"].map(each => /[\p{Nd}\p{Ideographic}]/u.test(each)),

	"new syntax of regular expressions": () => [["a", "v"], ["(?<a>a)|(?<a>b)"], ["(?i:a)"]]
		.map(([source, flags]) => attempt(() => new RegExp(source, flags)) instanceof RegExp)
};

/** @returns {Record<string, string>} */
function main()
{
	return Object.fromEntries(Object.entries(PROBES).map(([name, probe]) => [name, probe().join("|")]));
}
