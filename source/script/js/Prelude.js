/* exported main */

// Runs in every realm, before any mod's script. It keeps its own references to built-ins, because mods may replace them.

const { apply, ownKeys, getOwnPropertyDescriptor } = Reflect;
const { create, freeze, keys, seal } = Object;
const { "stringify": quote } = JSON;
const { isArray } = Array;
const { "toString": describeObject } = Object.prototype;
const { setPrototypeOf } = Reflect;
const { setTime } = Date.prototype;
const { bind } = Function.prototype;
const { exec } = RegExp.prototype;
const NOTHING = /^/;
const { "delete": deleteWeakEntry } = WeakMap.prototype;
const { "add": addWeakMember, "delete": deleteWeakMember } = WeakSet.prototype;

/** @type {Record<string, new (...values: any[]) => object>} */
const BLANK_CLASSES = { Object, Array, Map, Set, Date, Error, WeakMap, WeakSet };
const MakeFunction = Function;
const forEachInMap = Map.prototype.forEach;
const forEachInSet = Set.prototype.forEach;

/** @type {Map<string, Function>} */
const registeredClasses = new Map();

/** @type {Map<string, Function>} Those at the top level of ES modules, by "path:name". */
const moduleClasses = new Map();

/** @type {Map<Function, string>} The first of each one's names in `moduleClasses`. */
const moduleClassNames = new Map();

/** @type {Map<string, () => Function | undefined>} */
const classReaders = new Map();

/**
 * Defines what each `catch` block and each handler of a rejected promise calls first: see CaughtErrors.cpp.
 * @param {(error: unknown) => unknown} normaliseError
 */
function hookCatching(normaliseError)
{
	const caught = (/** @type {any} */ error) =>
	{
		if (error?.$isUncatchable)
			throw error;
		return normaliseError(error);
	};
	Object.defineProperty(globalThis, "$caught", { "value": caught });
	const { "then": original } = Promise.prototype;
	Promise.prototype.then = /** @type {any} */ ({
		then(/** @type {unknown} */ onValue, /** @type {unknown} */ onError)
		{
			return apply(original, this,
				[onValue, typeof onError === "function" ? (/** @type {unknown} */ error) => onError(caught(error)) : onError]);
		}
	}.then);
}

/**
 * Freezes an object and all that it holds. Typed arrays cannot be frozen, and stay as they are.
 * @template T
 * @param {T} root
 * @returns {T}
 */
function deepfreeze(root)
{
	if (Object(root) !== root)
		throw new TypeError("deepfreeze needs an object");
	/** @type {Set<any>} */
	const visited = new Set([root]);
	for (const object of visited)
	{
		if (ArrayBuffer.isView(object))
			continue;
		for (const key of ownKeys(freeze(object)))
		{
			const value = getOwnPropertyDescriptor(object, key)?.value;
			if (typeof value === "object" && value !== null)
				visited.add(value);
		}
	}
	return root;
}

/** How many objects `copyPlain` takes. Its search for one that occurs twice grows with their square. */
const MAX_PLAIN_OBJECTS = 48;

/**
 * Copies a small tree of ordinary objects and plain arrays, several times faster than the structured clone.
 * @param {any} original
 * @param {object[]} met
 * @returns {object | undefined} Nothing if it holds anything else, or one object twice.
 */
function copyPlain(original, met)
{
	for (let i = 0; i < met.length; ++i)
		if (met[i] === original || i === MAX_PLAIN_OBJECTS)
			return undefined;
	met[met.length] = original;
	const isList = isArray(original);
	if (!isList && apply(describeObject, original, []) !== "[object Object]")
		return undefined;
	const names = keys(original);
	// Indices come first, so these two tests rule out holes and other properties.
	if (isList && (names.length !== original.length || names.length > 0 && +names[names.length - 1] !== names.length - 1))
		return undefined;
	/** @type {any} */
	const copy = isList ? [] : {};
	for (let i = 0; i < names.length; ++i)
	{
		let value = isList ? original[i] : original[names[i]];
		if (typeof value === "function" || typeof value === "symbol" || names[i] === "__proto__" ||
			typeof value === "object" && value !== null && !(value = copyPlain(value, met)))
			return undefined;
		if (isList)
			copy[i] = value;
		else
			copy[names[i]] = value;
	}
	return copy;
}

/**
 * A class that scripts registered, or declared in global scope.
 * @param {string} name
 * @returns {Function | undefined}
 */
function findClass(name)
{
	if (registeredClasses.has(name))
		return registeredClasses.get(name);
	// The name of a class that a module exports with none of its own.
	if (name === "default")
		return undefined;
	// A `class` in global scope is no property of the global object, so only code can read it.
	if (!classReaders.has(name) && /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name))
		classReaders.set(name, /** @type {any} */ (MakeFunction(`return typeof ${name} == "function" ? ${name} : undefined`)));
	return classReaders.get(name)?.();
}

/** @type {(name: string, constructor: Function) => Function} */
function registerModuleClass(name, constructor)
{
	moduleClasses.set(name, constructor);
	if (!moduleClassNames.has(constructor))
		moduleClassNames.set(constructor, name);
	return constructor;
}

/**
 * The class that a save names. If it has moved to another file, or into or out of an ES module, it is found by its own
 * name, provided that only one class has that.
 * @param {string} name
 * @returns {Function | undefined}
 */
function findSavedClass(name)
{
	const exact = moduleClasses.get(name) ?? findClass(name);
	if (exact)
		return exact;
	const bare = name.slice(name.lastIndexOf(":") + 1);
	const namesakes = new Set([...moduleClasses].filter(([each]) => each.endsWith(`:${bare}`)).map(([, constructor]) => constructor));
	if (namesakes.size > 1 || bare === "default")
		return undefined;
	return [...namesakes][0] ?? findClass(bare);
}

/**
 * The name under which instances with this prototype are saved, if they can be.
 * @param {any} prototype
 * @returns {string | undefined}
 */
function nameClass(prototype)
{
	const name = prototype.constructor?.name;
	if (typeof name === "string" && findClass(name)?.prototype === prototype)
		return name;
	for (const [registeredName, constructor] of registeredClasses)
		if (constructor.prototype === prototype)
			return registeredName;
	if (moduleClassNames.has(prototype.constructor) && prototype.constructor.prototype === prototype)
		return moduleClassNames.get(prototype.constructor);
	for (const [constructor, moduleName] of moduleClassNames)
		if (constructor.prototype === prototype)
			return moduleName;
	return undefined;
}

/**
 * @param {{ random: () => number, structuredClone: (value: unknown) => unknown, normaliseError: (error: unknown) => unknown }} host
 * @returns {object} What C++ calls.
 */
function main(host)
{
	hookCatching(host.normaliseError);
	const { structuredClone } = host;
	const clone = (/** @type {unknown} */ value) => typeof value === "object" && value !== null && copyPlain(value, []) || structuredClone(value);
	Object.assign(globalThis, { clone });
	Math.random = host.random;
	Object.defineProperty(globalThis, "global", { "value": globalThis, "enumerable": true });
	Object.assign(globalThis, { deepfreeze });

	return {
		nameClass,
		registerModuleClass,
		seal,
		setPrototypeOf,
		"stringify": JSON.stringify,
		"matchNothing": () => apply(exec, NOTHING, [""]),

		/** @type {(name: string, constructor: Function) => unknown} */
		"registerClass": (name, constructor) => registeredClasses.set(name, constructor),

		/** @type {(name: string) => object} Gives its prototype. */
		"addEmptyModuleClass": name => registerModuleClass(name, class {}).prototype,

		/** @type {(name: string) => unknown} */
		"findPrototype": name => findSavedClass(name)?.prototype,

		/** @type {(prototype: any) => string} */
		"guessClassName": prototype => (Object.hasOwn(prototype, "constructor") && prototype.constructor?.name) || "",

		/** @type {(x: number, y: number) => object} */
		"vector2": (x, y) => typeof Vector2D === "function" ? new Vector2D(x, y) : { x, y },

		/** @type {(x: number, y: number, z: number) => object} */
		"vector3": (x, y, z) => typeof Vector3D === "function" ? new Vector3D(x, y, z) : { x, y, z },

		/** @param {Map<unknown, unknown>} map */
		listMap(map)
		{
			/** @type {unknown[]} */
			const items = [];
			/** @type {(value: unknown, key: unknown) => void} */
			const add = (value, key) =>
			{
				items[items.length] = key;
				items[items.length] = value;
			};
			apply(forEachInMap, map, [add]);
			return items;
		},

		/** @param {Set<unknown>} set */
		listSet(set)
		{
			/** @type {unknown[]} */
			const items = [];
			apply(forEachInSet, set, [(/** @type {unknown} */ value) => { items[items.length] = value; }]);
			return items;
		},

		/** @type {(regExp: RegExp) => unknown[]} */
		"listRegExp": regExp => [regExp.source, regExp.flags, regExp.lastIndex],

		/** @type {(source: string, flags: string, lastIndex: number) => RegExp} */
		"makeRegExp": (source, flags, lastIndex) => Object.assign(new RegExp(source, flags), { lastIndex }),

		/** @type {(view: any) => unknown[]} */
		"listView": view => [view[Symbol.toStringTag], view.buffer, view.byteOffset, view.length ?? view.byteLength],

		/** @type {(type: string, buffer: ArrayBuffer, offset: number, length: number) => object} */
		makeView(type, buffer, offset, length)
		{
			if (!/^(DataView|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/.test(type))
				throw new TypeError(`${type} is no kind of typed array`);
			return new /** @type {any} */ (globalThis)[type](buffer, offset, length);
		},

		/**
		 * @param {object | undefined} prototype - That of a class.
		 * @param {string[]} names - Of the properties that an object of no class is to have, in order.
		 * @returns {(count: number) => object[]} It makes objects as a script would, with room for their properties inside.
		 */
		planObjects(prototype, names)
		{
			let properties = "";
			for (let i = 0; i < names.length; ++i)
				properties += `${quote(names[i])}: 0,`;
			const code = `return count => {
				const made = [];
				for (let i = 0; i < count; ++i)
					made[i] = ${prototype ? "create(prototype)" : `{ ${properties} }`};
				return made;
			}`;
			return MakeFunction("create", "prototype", code)(create, prototype);
		},

		/** @type {(name: string) => object | undefined} */
		"makeBlank": name => Object.hasOwn(BLANK_CLASSES, name) ? new BLANK_CLASSES[name]() : undefined,

		/** @type {(parts: any[]) => unknown} The target may be one that the scripts no longer have. */
		"bind": ([target, ...rest]) => typeof target === "function" ? apply(bind, target, rest) : target,

		/** @type {(date: Date, time: number) => unknown} */
		"setTime": (date, time) => apply(setTime, date, [time]),

		/** @type {(set: WeakSet<object>, member: object) => unknown} */
		"addWeakMember": (set, member) => apply(addWeakMember, set, [member]),

		/** @type {(collection: object, key: object, isMap: boolean) => unknown} */
		"deleteWeak": (collection, key, isMap) => apply(isMap ? deleteWeakEntry : deleteWeakMember, collection, [key]),

		/** @type {(instance: any, data: unknown) => void} */
		restoreInstance(instance, data)
		{
			if (typeof instance.Deserialize === "function")
				instance.Deserialize(data);
			else
				Object.assign(instance, data);
		}
	};
}
