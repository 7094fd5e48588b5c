/* exported main */

// The built-ins of ES2023 to ES2025 that 0 A.D.'s newer engines have. They are written here, and not taken from a
// SpiderMonkey that has them, so that every build gives the same results. The file keeps its own references to
// built-ins, because mods may replace them.

const { apply, defineProperty, getPrototypeOf } = Reflect;
const { max, trunc } = Math;
const { sort, splice } = Array.prototype;
const TypedArray = /** @type {Int8ArrayConstructor} */ (getPrototypeOf(Int8Array));
const { "slice": sliceTyped, "sort": sortTyped } = TypedArray.prototype;
const { add, has, "delete": remove, values } = Set.prototype;
const { replace } = String.prototype;

/** @typedef {(item: any, index: number, list: any) => unknown} Callback */

/**
 * Adds methods as built-ins have them: not enumerable.
 * @param {object} target
 * @param {Record<string, Function>} methods
 */
function install(target, methods)
{
	for (const [name, value] of Object.entries(methods))
		defineProperty(target, name, { value, "writable": true, "configurable": true });
}

/** @param {unknown} value */
function requireFunction(value)
{
	if (typeof value !== "function")
		throw new TypeError("a value is not a function");
}

/** @type {(list: any) => number} */
const lengthOf = list => max(trunc(+list.length) || 0, 0);

/** @type {(list: any) => any[]} A plain array, with `undefined` for each hole. */
function copyList(list)
{
	const copy = [];
	for (let i = 0, length = lengthOf(list); i < length; ++i)
		copy[i] = list[i];
	return copy;
}

/** @type {(list: any, test: Callback, self: unknown) => [number, unknown]} The index and the item. */
function searchBackward(list, test, self)
{
	requireFunction(test);
	for (let i = lengthOf(list) - 1; i >= 0; --i)
	{
		const item = list[i];
		if (apply(test, self, [item, i, list]))
			return [i, item];
	}
	return [-1, undefined];
}

/**
 * @param {(list: any) => any} copy
 * @param {Function} sortInPlace
 * @returns {Record<string, (this: any, ...rest: any[]) => unknown>} The methods that arrays and typed arrays share.
 */
function makeListMethods(copy, sortInPlace)
{
	return {
		findLast(test, self) { return searchBackward(this, test, self)[1]; },
		findLastIndex(test, self) { return searchBackward(this, test, self)[0]; },
		toReversed() { return copy(this).reverse(); },
		toSorted(compare) { return apply(sortInPlace, copy(this), [compare]); },

		with(index, item)
		{
			const result = copy(this);
			const given = trunc(+index) || 0;
			const place = given < 0 ? result.length + given : given;
			if (!(place >= 0 && place < result.length))
				throw new RangeError("invalid or out-of-range index");
			result[place] = item;
			return result;
		}
	};
}

function addListMethods()
{
	/** @type {Record<string, (this: any, ...rest: any[]) => unknown>} */
	const methods = {
		...makeListMethods(copyList, sort),
		toSpliced(...rest)
		{
			const result = copyList(this);
			apply(splice, result, rest);
			return result;
		}
	};
	install(Array.prototype, methods);
	install(TypedArray.prototype, makeListMethods(list => apply(sliceTyped, list, []), sortTyped));
	install(Array, {
		/** @type {(items: any, convert?: Function, self?: unknown) => Promise<unknown[]>} */
		async fromAsync(items, convert, self)
		{
			/** @type {unknown[]} */
			const result = [];
			for await (const item of items[Symbol.asyncIterator] || items[Symbol.iterator] ? items : copyList(items))
				result.push(convert === undefined ? item : await apply(convert, self, [item, result.length]));
			return result;
		}
	});
}

/** @type {(items: Iterable<unknown>, findKey: Function, toKey: (key: any) => unknown) => Map<any, unknown[]>} */
function group(items, findKey, toKey)
{
	requireFunction(findKey);
	const groups = new Map();
	let index = 0;
	for (const item of items)
	{
		const key = toKey(findKey(item, index++));
		if (!groups.has(key))
			groups.set(key, []);
		groups.get(key).push(item);
	}
	return groups;
}

function addGrouping()
{
	install(Map, {
		/** @type {(items: Iterable<unknown>, findKey: Function) => Map<unknown, unknown[]>} */
		"groupBy": (items, findKey) => group(items, findKey, key => key)
	});
	install(Object, {
		/** @type {(items: Iterable<unknown>, findKey: Function) => object} */
		groupBy(items, findKey)
		{
			const result = Object.create(null);
			for (const [key, members] of group(items, findKey, each => typeof each === "symbol" ? each : `${each}`))
				result[key] = members;
			return result;
		}
	});
}

/**
 * @param {any} other - A Set, a Map, or any object with their `size`, `has` and `keys`.
 * @returns {{ size: number, contains: (item: unknown) => boolean, keys: Iterable<unknown> }}
 */
function readSetLike(other)
{
	const size = Object(other) === other ? trunc(+other.size) : NaN;
	if (!(size >= 0) || typeof other.has !== "function" || typeof other.keys !== "function")
		throw new (size < 0 ? RangeError : TypeError)("a Set is expected, or an object with size, has and keys");
	return { size, "contains": item => Boolean(other.has(item)), "keys": { [Symbol.iterator]: () => other.keys() } };
}

/** @type {(items: Iterable<unknown>, test: (item: unknown) => boolean) => boolean} */
function holdsForAll(items, test)
{
	for (const item of items)
		if (!test(item))
			return false;
	return true;
}

function addSetMethods()
{
	const itemsOf = (/** @type {Set<unknown>} */ set) => apply(values, set, []);
	const isIn = (/** @type {Set<unknown>} */ set) => (/** @type {unknown} */ item) => apply(has, set, [item]);

	/** @type {Record<string, (this: Set<unknown>, given: unknown) => unknown>} */
	const methods = {
		union(given) { return new Set([...itemsOf(this), ...readSetLike(given).keys]); },

		// The result has the order of the smaller set.
		intersection(given)
		{
			const other = readSetLike(given);
			return new Set(this.size <= other.size ? [...itemsOf(this)].filter(other.contains) : [...other.keys].filter(isIn(this)));
		},

		difference(given)
		{
			const other = readSetLike(given);
			return new Set([...itemsOf(this)].filter(item => !other.contains(item)));
		},

		symmetricDifference(given)
		{
			const result = new Set(itemsOf(this));
			for (const item of readSetLike(given).keys)
				apply(isIn(this)(item) ? remove : add, result, [item]);
			return result;
		},

		isSubsetOf(given) { return holdsForAll(itemsOf(this), readSetLike(given).contains); },
		isSupersetOf(given) { return holdsForAll(readSetLike(given).keys, isIn(this)); },

		isDisjointFrom(given)
		{
			const other = readSetLike(given);
			return holdsForAll(itemsOf(this), item => !other.contains(item));
		}
	};
	install(Set.prototype, methods);
}

function main()
{
	addListMethods();
	addGrouping();
	addSetMethods();

	const mend = (/** @type {unknown} */ text) => apply(replace, text, [/\p{Surrogate}/gu, "\uFFFD"]);
	install(String.prototype, {
		toWellFormed() { return mend(this); },
		isWellFormed() { return mend(this) === `${this}`; }
	});
	install(Promise, {
		/** @this {PromiseConstructor} */
		withResolvers()
		{
			let settlers = {};
			const promise = new this((resolve, reject) => { settlers = { resolve, reject }; });
			return { promise, ...settlers };
		}
	});
}
