/* exported main */

// Gives scripts the same built-ins, with the same results, in every locale and under every SpiderMonkey. Where versions
// differ, they do as 102 does, because recorded matches depend on it. It runs first in every realm, and keeps its own
// references to built-ins, because mods may replace them.

const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const { exec } = RegExp.prototype;
const { toLowerCase } = String.prototype;
const { "toString": textOfFunction } = Function.prototype;
const TypedArray = /** @type {Int8ArrayConstructor} */ (getPrototypeOf(Int8Array));
const NativeDate = Date;
const { UTC } = Date;
const { getTime, getUTCDate } = Date.prototype;

/** @typedef {(a: any, b: any) => any} Comparator */

/** @type {(pattern: RegExp, text: string) => Record<string, string | undefined> | undefined} */
const matchGroups = (pattern, text) => apply(exec, pattern, [text])?.groups;

/** Takes away what depends on the locale, and what only newer versions have. */
function removeUnportable()
{
	const forLocales = ["toLocaleString", "toLocaleDateString", "toLocaleTimeString", "toLocaleLowerCase", "toLocaleUpperCase", "localeCompare"];
	const forArrays = ["findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"];
	/** @type {[object[], string[]][]} */
	const lists = [
		[[Object, Array, Number, BigInt, String, Date, TypedArray].map(each => each.prototype), forLocales],
		[[Array.prototype, /** @type {any} */ (Array.prototype)[Symbol.unscopables], TypedArray.prototype], forArrays],
		[[Array, Object, Map, Promise], ["fromAsync", "groupBy", "withResolvers"]],
		[[ArrayBuffer.prototype], ["detached", "maxByteLength", "resizable", "resize", "transfer", "transferToFixedLength"]],
		[[Set.prototype], ["difference", "intersection", "isDisjointFrom", "isSubsetOf", "isSupersetOf", "symmetricDifference", "union"]],
		[[String.prototype], ["isWellFormed", "toWellFormed"]]
	];
	for (const [objects, keys] of lists)
		for (const object of objects)
			for (const key of keys)
				deleteProperty(object, key);
	// `unicodeSets` is added where it is missing: a version that has it runs all regular expressions slowly once it is
	// removed.
	if (!("unicodeSets" in RegExp.prototype))
	{
		const sample = { get unicodeSets() { return /** @type {unknown} */ (this) === RegExp.prototype ? undefined : false; } };
		defineProperty(RegExp.prototype, "unicodeSets", { ...getOwnPropertyDescriptor(sample, "unicodeSets"), "enumerable": false });
	}
}

// All versions sort by insertion up to some length, and merge beyond it. The length differs, which shows when a
// comparator contradicts itself. These are the lengths at which 102 still inserts, and others merge.
const MIN_DISPUTED_LENGTH = 9;
const MAX_DISPUTED_LENGTH = 23;

// The one length at which 102 merges a typed array, and others insert.
const DISPUTED_TYPED_LENGTH = 8;

/**
 * Whether it is `(a, b) => a - b` or `b - a`. SpiderMonkey does not call those, and sorts in one way at every length.
 * @param {Comparator} compare
 * @returns {boolean}
 */
function isSubtraction(compare)
{
	const code = apply(textOfFunction, compare, []).replace(/\/\/.*|\/\*[^]*?\*\//g, "").replace(/[\s(){};]+/g, " ");
	return apply(exec, /^[^,]*?([^ ,]+) ?, ?([^ ,=]+)(?: ?, ?[^ ,=]+)* ?(=> ?)?(return )?(\1 ?- ?\2|\2 ?- ?\1) ?$/, [code]) !== null;
}

/**
 * @param {any[]} items
 * @param {Comparator} compare
 * @returns {boolean} False if it has given up, because this is SpiderMonkey's own case.
 */
function sortByInsertion(items, compare)
{
	let hasMetNaN = false;
	for (let next = 1; next < items.length; ++next)
	{
		const item = items[next];
		let place = next;
		for (; place > 0 && item !== undefined; --place)
		{
			const order = items[place - 1] === undefined ? 1 : +compare(items[place - 1], item);
			// Only with a NaN can a subtraction contradict itself.
			if (order !== order && !hasMetNaN && (hasMetNaN = true) && isSubtraction(compare))
				return false;
			if (!(order > 0))
				break;
			items[place] = items[place - 1];
		}
		items[place] = item;
	}
	return true;
}

/**
 * @param {any} array
 * @param {number} length
 * @returns {any[] | undefined} Its items without the holes, if their number is one at which the versions differ.
 */
function listDisputedItems(array, length)
{
	if (!(length >= MIN_DISPUTED_LENGTH))
		return undefined;
	let count = 0;
	for (let i = 0; i < length && count <= MAX_DISPUTED_LENGTH; ++i)
		count += i in array ? 1 : 0;
	if (count < MIN_DISPUTED_LENGTH || count > MAX_DISPUTED_LENGTH)
		return undefined;
	const items = [];
	for (let i = 0; i < length; ++i)
		if (i in array)
			items[items.length] = array[i];
	return items;
}

function makeSortingPortable()
{
	const { "sort": sortArray } = Array.prototype;
	Array.prototype.sort = {
		/** @type {(this: any, compare?: Comparator) => any} */
		sort(compare)
		{
			const length = typeof compare === "function" && typeof this === "object" ? this?.length : 0;
			const items = listDisputedItems(this, length);
			if (!compare || !items || !sortByInsertion(items, compare))
				return apply(sortArray, this, [compare]);
			for (let i = 0; i < items.length; ++i)
				this[i] = items[i];
			for (let i = items.length; i < length; ++i)
				delete this[i];
			return this;
		}
	}.sort;

	const { "sort": sortTyped } = TypedArray.prototype;
	TypedArray.prototype.sort = {
		/** @type {(this: any, compare?: Comparator) => any} */
		sort(compare)
		{
			if (compare !== undefined && typeof compare !== "function")
				throw new TypeError("a value is not a function");
			if (!compare || !(this instanceof TypedArray) || this.length !== DISPUTED_TYPED_LENGTH)
				return apply(sortTyped, this, [compare]);
			// With one more item, which stays last, every version merges.
			const items = [...this];
			const order = apply(sortTyped, Int8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8),
				[(/** @type {number} */ a, /** @type {number} */ b) => b === items.length ? -1 : compare(items[a], items[b])]);
			for (let i = 0; i < items.length; ++i)
				this[i] = items[order[i]];
			return this;
		}
	}.sort;
}

const MONTHS = ["january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december"];

/** @type {Record<string, number>} Hours ahead of UTC. */
const ZONES = { "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7 };

const MILLISECONDS_A_DAY = 86_400_000;

/** @type {RegExp[] | undefined} */
let dateForms;

/** @returns {RegExp[]} For text in lower case: ISO 8601, and then dates as people write them. */
function listDateForms()
{
	const clock = String.raw`(?<hour>\d\d?):(?<minute>\d\d?)(:(?<second>\d\d?)(\.(?<fraction>\d+))?)?`;
	const offset = String.raw`(?<sign>[+-])(?<zoneHours>\d\d?)(:?(?<zoneMinutes>\d\d))?`;
	const weekday = String.raw`((mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +)?`;
	const time = String.raw`(,? +${clock}( *(?<half>[ap])m)?)?( +(?<zone>gmt|utc?|z|[ecmp][sd]t)?(${offset})?)?( +\([^()]*\))?`;
	const [year, month, name, day] = [String.raw`(?<year>-?\d{1,6})`, String.raw`(?<month>\d\d?)`, "(?<name>[a-z]{3,})", String.raw`(?<day>\d\d?)`];
	const written = [`${name} +${day},? +${year}`, `${day}[ -]${name},?[ -]${year}`, `${year} +${name} +${day}`, `${month}/${day}/${year}`,
		`${year}/${month}/${day}`];
	return dateForms = [
		new RegExp(String.raw`^(?<iso>)(?<year>\d{4}|[+-]\d{6})(-${month}(-${day})?)?([t ]${clock}(z|${offset})?)?$`),
		...written.map(form => new RegExp(`^${weekday}${form}${time}$`))
	];
}

/**
 * Beyond ISO 8601, each version guesses in its own way, so none of them is asked.
 * @param {string} text
 * @returns {number} Milliseconds since 1970, or NaN.
 */
function parseDate(text)
{
	const MAX_LENGTH = 200;
	const lower = text.length > MAX_LENGTH ? "" : apply(toLowerCase, text, []).trim();
	const parts = (dateForms ?? listDateForms()).map(form => matchGroups(form, lower)).find(each => each && +(each.day ?? 1) <= 31);
	if (!parts)
		return NaN;
	const { name, half, sign, zone = "", fraction = "" } = parts;
	const [written, day, hour, minute, second, zoneHours, zoneMinutes] =
		[parts.year, parts.day ?? 1, parts.hour, parts.minute, parts.second, parts.zoneHours, parts.zoneMinutes].map(each => +(each ?? 0));
	const year = written + (written < 0 || Number(parts.year?.length) > 2 ? 0 : written < 50 ? 2000 : 1900);
	const month = name ? MONTHS.findIndex(each => each.startsWith(name)) : +(parts.month ?? 1) - 1;
	// `UTC` takes a year under 100 for one of the 1900s, so it gets one from 2000 on. The calendar repeats every 400.
	const cycles = Math.floor((year - 2000) / 400);
	const midnight = UTC(year - 400 * cycles, month, day);
	const sinceMidnight = (((half ? hour % 12 + (half === "p" ? 12 : 0) : hour) * 60 + minute) * 60 + second) * 1000 + +`${fraction}000`.slice(0, 3);
	const isReal = apply(getUTCDate, new NativeDate(midnight), []) === day && minute < 60 && second < 60 && sinceMidnight <= MILLISECONDS_A_DAY;
	if (month < 0 || month > 11 || (half && hour > 12) || zoneHours > 23 || zoneMinutes > 59 || (parts.iso !== undefined && !isReal))
		return NaN;
	const minutesAhead = (ZONES[zone] ?? 0) * 60 + (sign === "-" ? -1 : 1) * (zoneHours * 60 + zoneMinutes);
	return apply(getTime, new NativeDate(midnight + cycles * 146_097 * MILLISECONDS_A_DAY + sinceMidnight - minutesAhead * 60_000), []);
}

/**
 * @param {any} value - The one argument of `new Date`.
 * @returns {number}
 */
function toTime(value)
{
	if (typeof value === "object")
	{
		try
		{
			return apply(getTime, value, []);
		}
		catch
		{
			// It is no date.
		}
	}
	// A sum converts an object just as `new Date` does. Adding -0 changes no number, and appends "0" to a string.
	const sum = value + -0;
	return typeof sum === "string" ? parseDate(sum.slice(0, -1)) : sum;
}

function makeDatesPortable()
{
	/** @type {(...values: unknown[]) => unknown} */
	const PortableDate = function(...values)
	{
		return new.target ? construct(NativeDate, values.length === 1 ? [toTime(values[0])] : values, new.target) : NativeDate();
	};
	NativeDate.parse = { "parse": (/** @type {unknown} */ text) => parseDate(`${text}`) }.parse;
	for (const key of ownKeys(NativeDate))
		defineProperty(PortableDate, key, getOwnPropertyDescriptor(NativeDate, key) ?? {});
	globalThis.Date = NativeDate.prototype.constructor = /** @type {any} */ (PortableDate);
}

function main()
{
	removeUnportable();
	makeSortingPortable();
	makeDatesPortable();
}
