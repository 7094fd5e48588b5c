/* exported buildWithSerializers */
// For TestValues.h: builds a graph of values from a list of numbers, and compares two graphs with no help from the engine.

class Point
{
	x = 1;
}

class Sealed
{
	#secret;

	constructor(secret)
	{
		this.#secret = secret;
	}

	Serialize()
	{
		return [this.#secret];
	}

	Deserialize(data)
	{
		this.restored = data[0];
	}
}

const primitives = [
	undefined, null, true, false, 0, -0, 1, -1, 2 ** 31, -(2 ** 31), 0.1, NaN, Infinity, -Infinity, 5e-324, Math.sqrt(16),
	0n, -(2n ** 200n), "", "a", "é", "\u0000", "\ud800", "😀", "é€".slice(0, 1), "x".repeat(300), "__proto__"
];
const keys = ["a", "b", "c", "", "0", "7", "100000", "4294967295", "é", "€", "__proto__", "length", "constructor"];

function put(object, key, value, writable = true)
{
	Reflect.defineProperty(object, key, { value, writable, "enumerable": true, "configurable": true });
}

function build(numbers)
{
	const root = {};
	const objects = [root];
	const buffer = new Uint8Array([1, 2, 3, 4, 5, 6, 7, 8, 255, 254, 253, 252, 251, 250, 249, 127]).buffer;
	const makers = [
		() => ({}), () => ({}), () => [], () => [], () => new Array(5), () => new Map(), () => new Set(), () => new Point(),
		() => Object.create(null), () => buffer, () => new Int16Array(buffer, 2, 3), () => new DataView(buffer, 1),
		() => new BigInt64Array(buffer), () => new Date(86400000), () => /a(b)+/giu, () => Object("text"), () => Object(-0)
	];
	let at = 0;
	const pick = list => list[(numbers[at++] ?? 0) % list.length];
	const anyValue = () => pick([() => pick(primitives), () => pick(objects), () => objects[objects.push(pick(makers)()) - 1]])();
	const add = object =>
	{
		const value = anyValue();
		if (object instanceof Map)
			object.set(anyValue(), value);
		else if (object instanceof Set)
			object.add(value);
		else if (Array.isArray(object))
			put(object, object.length, value);
		else if (!ArrayBuffer.isView(object))
			put(object, pick(keys), value);
	};
	const isPlain = object => Array.isArray(object) || [Object.prototype, Point.prototype].includes(Object.getPrototypeOf(object));
	const rarely = [
		object => Reflect.deleteProperty(object, pick(Object.keys(object).concat("a"))),
		object => put(object, pick(["0", "7", "100000", "note"]), anyValue()),
		object => Array.isArray(object) || put(object, pick(keys), anyValue(), false),
		object => Array.from({ "length": 70 }, (_, i) => put(object, `key${i}`, i)),
		Object.freeze, Object.seal, Object.preventExtensions
	];
	while (at < numbers.length)
	{
		const object = pick(objects);
		if (pick([0, 1, 2, 3]) > 0 || object === root)
			add(object);
		else if (isPlain(object))
			pick(rarely)(object);
	}
	return root;
}

function innards(object)
{
	if (object instanceof Map || object instanceof Set)
		return [...object.entries()].flat();
	if (object instanceof ArrayBuffer)
		return [...new Uint8Array(object)];
	if (ArrayBuffer.isView(object))
		return [object.buffer, object.byteOffset, object.byteLength];
	if (object instanceof RegExp)
		return [object.source, object.flags];
	return [Date, String, Number].filter(Class => object instanceof Class).map(Class => Class.prototype.valueOf.call(object));
}

/** The first difference in value, key order, attributes, class or sharing; "" if there is none. */
function compare(first, second)
{
	const partners = new Map();
	const pairs = [[first, second]];
	for (const [a, b] of pairs)
	{
		if (Object(a) !== a || Object(b) !== b)
		{
			if (!Object.is(a, b))
				return `${uneval(a)} became ${uneval(b)}`;
			continue;
		}
		if (partners.has(a) || partners.has(b))
		{
			if (partners.get(a) !== b)
				return "the sharing differs";
			continue;
		}
		partners.set(a, b).set(b, a);
		if (a === b || Object.getPrototypeOf(a) !== Object.getPrototypeOf(b))
			return "an object is not a copy of the same class";
		const parts = object => [Object.isExtensible(object), Array.isArray(object), ...innards(object),
			...Reflect.ownKeys(object).flatMap(key => [key, ...Object.values(Object.getOwnPropertyDescriptor(object, key))])];
		const [ours, theirs] = [parts(a), parts(b)];
		if (ours.length !== theirs.length)
			return `${uneval(Object.keys(a))} became ${uneval(Object.keys(b))}`;
		ours.forEach((part, i) => pairs.push([part, theirs[i]]));
	}
	return "";
}

Object.assign(globalThis, { build, compare, Sealed });

/** A list in which every tenth item has a `Serialize` that calls `during`. */
function buildWithSerializers(during)
{
	const shared = {};
	const Serialize = () => (during(), shared);
	const makeItem = (_, i) => i % 10 ? { shared, ["k" + i % 3]: [i] } : Object.assign(new Sealed(), { Serialize });
	return { "list": Array.from({ "length": 40 }, makeItem) };
}
