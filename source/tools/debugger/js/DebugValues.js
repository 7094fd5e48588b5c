/* exported evaluate, findEntity, findThis, classOf, preview, messageOf, present, addHandle, handles, listNativeFields */

// Looking at a value runs none of the mod's code, so it cannot change the match. Only what the user types can.

/**
 * @typedef {{ name: string, value: string, type?: string, variablesReference: number, indexedVariables?: number }} Variable
 * @typedef {{ filter?: string, start?: number, count?: number }} Page
 * @typedef {{ list: (page: Page) => Variable[], set?: (name: string, value: unknown) => void, frame?: Debugger.Frame }} Handle
 */

/** The most children that are listed for a client that does not ask page by page. */
const MAX_ITEMS = 1000;
const MAX_PREVIEW_LENGTH = 100;

/** @type {Map<number, Handle>} What the client may open, until scripts go on. */
const handles = new Map();
let lastHandle = 0;

/**
 * @param {Handle} handle
 * @returns {number}
 */
function addHandle(handle)
{
	handles.set(++lastHandle, handle);
	return lastHandle;
}

/** @type {(error: unknown) => string} For an error of this realm. */
const messageOf = error => error instanceof Error ? error.message : String(error);

/**
 * @param {Debugger.Object | null} object
 * @param {PropertyKey} key
 * @returns {any} Undefined for a getter.
 */
function peek(object, key)
{
	if (!object || object.isProxy)
		return undefined;
	const own = object.getOwnPropertyDescriptor(key);
	return own ? own.value : peek(object.proto, key);
}

/**
 * @param {Debugger.Object} object
 * @returns {string}
 */
function classOf(object)
{
	if (object.isProxy)
		return "Proxy";
	const tag = peek(object, Symbol.toStringTag);
	return typeof tag === "string" ? tag : peek(object.proto, "constructor")?.name || object.class;
}

/**
 * @param {unknown} value
 * @returns {number | undefined} Its entity, if it is a component.
 */
function entityOf(value)
{
	const entity = value instanceof Debugger.Object && !value.isProxy ? value.getOwnPropertyDescriptor("entity") : undefined;
	return typeof entity?.value === "number" && !entity.enumerable ? entity.value : undefined;
}

/**
 * @param {Debugger.Frame} frame
 * @returns {unknown}
 */
function findThis(frame)
{
	try
	{
		return frame.this;
	}
	catch
	{
		// A constructor has none before `super()`.
		return undefined;
	}
}

/**
 * @param {Debugger.Frame | null | undefined} top
 * @returns {number | undefined} The entity of the innermost component method on the stack.
 */
function findEntity(top)
{
	for (let frame = top; frame; frame = frame.older)
	{
		const entity = unitOf(frame) && entityOf(findThis(frame));
		if (entity !== undefined)
			return entity;
	}
	return undefined;
}

/**
 * @param {Debugger.Completion} completion
 * @returns {unknown}
 */
function unwrap(completion)
{
	if (!completion || "throw" in completion)
		throw new Error(completion ? preview(completion.throw) : "the code was stopped");
	return completion.return;
}

/**
 * @param {string} code
 * @param {Debugger.Frame} [frame] - With none, it runs in global scope.
 * @returns {unknown}
 */
function evaluate(code, frame)
{
	const bindings = { "$entity": findEntity(frame), "$tick": host.tick() };
	return unwrap(contain(() => frame ? frame.evalWithBindings(code, bindings) : findGlobal().executeInGlobalWithBindings(code, bindings)));
}

/**
 * @param {Debugger.Object} object
 * @returns {number | undefined} For an array or a typed array.
 */
function lengthOf(object)
{
	if (object.isProxy || !object.class.endsWith("Array"))
		return undefined;
	return peek(object, "length") ?? Reflect.get(Object.getPrototypeOf(Int8Array.prototype), "length", object.unsafeDereference());
}

/**
 * @param {Debugger.Object} object
 * @returns {[key: unknown, value: unknown][] | undefined} For a map or a set.
 */
function entriesOf(object)
{
	const kind = { "Map": Map, "Set": Set }[object.class];
	if (!kind || object.isProxy)
		return undefined;
	/** @type {[unknown, unknown][]} */
	const entries = [];
	/** @type {(value: unknown, key: unknown) => unknown} */
	const add = (value, key) => entries.push([kind === Set ? entries.length : object.makeDebuggeeValue(key), object.makeDebuggeeValue(value)]);
	Reflect.apply(kind.prototype.forEach, object.unsafeDereference(), [add]);
	return entries;
}

/**
 * @param {Debugger.Object} object
 * @returns {boolean} Whether it is a script's handle on a component that is written in C++.
 */
function isNative(object)
{
	return entityOf(object) !== undefined && object.getOwnPropertyDescriptor("place")?.enumerable === false;
}

/**
 * @param {Debugger.Object} object
 * @param {string} key
 * @returns {string}
 */
function previewProperty(object, key)
{
	const found = object.getOwnPropertyDescriptor(key);
	return !found ? "<empty>" : "value" in found ? preview(found.value, true) : "<getter>";
}

/**
 * @param {any} value
 * @param {boolean} [brief] - Leave out what an object holds.
 * @returns {string}
 */
function preview(value, brief)
{
	if (typeof value === "string")
		return JSON.stringify(value);
	if (typeof value !== "object" || value === null)
		return Object.is(value, -0) ? "-0" : typeof value === "bigint" ? `${value}n` : String(value);
	if (!(value instanceof Debugger.Object))
		return value.uninitialized ? "<not yet set>" : "<optimized out>";
	if (value.isProxy)
		return "Proxy";
	if (value.callable)
		return `function ${value.displayName ?? ""}`.trim();
	if (value.isError)
		return [classOf(value), peek(value, "message")].filter(part => part && typeof part === "string").join(": ");
	const [name, entity, length, entries] = [classOf(value), entityOf(value), lengthOf(value), entriesOf(value)];
	if (entity !== undefined)
		return `${name} of entity ${entity}`;
	const size = length ?? entries?.length;
	const head = size === undefined ? name : `${name}(${size})`;
	if (brief)
		return head === "Object" ? "{…}" : head;
	const SHOWN = 8;
	const parts = length !== undefined ? Array.from({ "length": Math.min(length, SHOWN + 1) }, (_, index) => previewProperty(value, `${index}`)) :
		entries?.slice(0, SHOWN + 1).map(([key, item]) => (value.class === "Map" ? `${preview(key, true)} => ` : "") + preview(item, true)) ??
		value.getOwnPropertyNames().slice(0, SHOWN + 1).map(key => `${key}: ${previewProperty(value, key)}`);
	const all = parts.fill("…", SHOWN).join(", ");
	const body = all.length > MAX_PREVIEW_LENGTH ? `${all.slice(0, MAX_PREVIEW_LENGTH)}…` : all;
	return `${head === "Object" ? "" : `${head} `}${length === undefined ? `{${body}}` : `[${body}]`}`;
}

/**
 * @param {number} entity
 * @param {string} type
 * @returns {Variable[]}
 */
function listNativeFields(entity, type)
{
	return host.listNativeFields(entity, type).map(([name, value]) => ({ name, value, "variablesReference": 0 }));
}

/**
 * @param {Debugger.Object} object
 * @param {Page} page
 * @param {Debugger.Frame} [frame]
 * @returns {Variable[]}
 */
function listProperties(object, { filter, start = 0, count }, frame)
{
	if (isNative(object))
		return listNativeFields(entityOf(object) ?? 0, classOf(object));
	const show = (/** @type {string} */ name) =>
	{
		const found = object.getOwnPropertyDescriptor(name);
		return found && "value" in found ? present(name, found.value, frame) :
			{ name, "value": previewProperty(object, name), "variablesReference": 0 };
	};
	const entries = entriesOf(object);
	const size = filter === "named" ? 0 : lengthOf(object) ?? entries?.length ?? 0;
	const shown = Math.max(0, Math.min(size - start, count || MAX_ITEMS));
	const items = Array.from({ "length": shown }, (_, index) =>
		entries ? present(preview(entries[start + index][0], true), entries[start + index][1], frame) : show(`${start + index}`));
	if (!count && start + shown < size)
		items.push({ "name": "…", "value": `${size - start - shown} more`, "variablesReference": 0 });
	// Listing the names of a long array would list each index.
	const names = filter === "indexed" ? [] : lengthOf(object) === undefined ? object.getOwnPropertyNames() : [];
	return [...items, ...names.map(show)];
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Debugger.Frame} [frame] - Where a new value for one of its properties is worked out.
 * @returns {Variable}
 */
function present(name, value, frame)
{
	if (!(value instanceof Debugger.Object) || value.isProxy)
		return { name, "value": preview(value), "type": value === null ? "null" : typeof value, "variablesReference": 0 };
	/** @type {Handle["set"]} */
	const set = (key, item) =>
	{
		if (!unwrap(contain(() => value.setProperty(key, item))))
			throw new Error(`${key} is read-only`);
	};
	const list = (/** @type {Page} */ page) => listProperties(value, page, frame);
	const entries = entriesOf(value);
	return {
		name, "value": preview(value), "type": classOf(value), "indexedVariables": lengthOf(value) ?? entries?.length,
		"variablesReference": addHandle({ list, "set": isNative(value) || entries ? undefined : set, frame })
	};
}
