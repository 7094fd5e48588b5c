/* exported main */

const { assign, fromEntries, getOwnPropertyDescriptor, getOwnPropertyNames, getPrototypeOf } = Object;
const freezeDeeply = deepfreeze;

/**
 * @param {string} name
 * @param {unknown} value
 * @param {boolean} replace
 */
function defineGlobal(name, value, replace)
{
	const old = getOwnPropertyDescriptor(globalThis, name);
	if (old && !old.writable && !replace)
		throw new Error(`the global ${name} is already registered; choose another name`);
	// What a global script declared cannot be made configurable.
	defineProperty(globalThis, name, { value, "writable": false, "enumerable": true, "configurable": old?.configurable ?? true });
}

/** @type {object | undefined} */
let initAttributes;

/**
 * A getter, so that the global object need not change once the scripts have loaded.
 * @param {object} [attributes]
 */
function defineAttributes(attributes)
{
	initAttributes = attributes && freezeDeeply(attributes);
	if (getOwnPropertyDescriptor(globalThis, "InitAttributes")?.configurable === false)
		assign(globalThis, { "InitAttributes": initAttributes });
	else if (!attributes)
		defineProperty(globalThis, "InitAttributes", { "get": () => initAttributes, "enumerable": true, "configurable": true });
}

/**
 * The names that start with "On", from the prototype and those it inherits from. Class methods are not enumerable.
 * @param {Function} Class
 * @returns {string[]}
 */
function listHandlers(Class)
{
	/** @type {Set<string>} */
	const names = new Set();
	for (let prototype = Class.prototype; prototype; prototype = getPrototypeOf(prototype))
		for (const name of getOwnPropertyNames(prototype))
			if (name.startsWith("On"))
				names.add(name);
	return [...names];
}

/**
 * Gives a loaded component its state.
 * @param {any} component
 * @param {unknown} saved
 * @param {number} version - That of the save.
 * @param {boolean} isOld
 */
function restore(component, saved, version, isOld)
{
	const data = isOld && component.Migrate ? component.Migrate(saved, version) ?? saved : saved;
	if (typeof component.Deserialize === "function")
		component.Deserialize(data);
	else
		assign(component, data);
}

/**
 * @param {number} player
 * @param {unknown} command
 */
function processCommand(player, command)
{
	if (typeof ProcessCommand !== "function")
		throw new Error("a command came, but the mods have no ProcessCommand; add " +
			"Engine.RegisterGlobal(\"ProcessCommand\", (player, command) => { ... }) to a helper");
	ProcessCommand(player, command);
}

/**
 * @param {any} component
 * @returns {string | undefined} The name of its interface, while an entity holds it.
 */
function interfaceOf(component)
{
	const owner = typesByPrototype.get(getPrototypeOf(component))?.interface;
	const { entity } = component;
	// Local entities are not saved, so their components count as held by none.
	return entity < FIRST_LOCAL && owner?.table.get(entity) === component ? owner?.name : undefined;
}

/**
 * The components that have state which their sections do not hold.
 * @returns {{ wrappers: object[], reshaped: string[] }} Those of native types that scripts have given fields, and the
 * names of script types of which one has been given another prototype.
 */
function listUnusual()
{
	const unusual = { "wrappers": /** @type {object[]} */ ([]), "reshaped": /** @type {string[]} */ ([]) };
	for (const { name, native, Class, table } of types)
		for (const item of table.ordinary.items)
			for (let slot = 0, left = countIn(item); left > 0; ++slot)
			{
				const component = item[slot];
				if (component === null)
					continue;
				--left;
				if (!native && getPrototypeOf(component) !== Class.prototype)
					unusual.reshaped.push(name);
				else if (native && getPrototypeOf(component) === native.prototype && keys(component).length > 0)
					unusual.wrappers.push(component);
			}
	return unusual;
}

/**
 * @param {string} name
 * @returns {object}
 */
function makeDetached(name)
{
	const type = types.find(each => each.name === name);
	return type?.native?.makeBlank() ?? create(type?.Class.prototype ?? Object.prototype);
}

/** @returns {object} What C++ calls. */
function main()
{
	assign(host.engine, {
		QueryInterface, PostMessage, BroadcastMessage, GetEntitiesWithInterface, GetComponentsWithInterface, CallComponent, DeclareBulk
	}, migrationApi);
	return {
		addInterface, addMessage, addType, subscribe, subscribeLate, "seal": sealTypes, defineGlobal, listHandlers,
		planRun, createRun, removeAll, dropAll, tidy, makeEngineDispatcher, processCommand,
		constructAll, restore, interfaceOf, makeDetached, setObserved, copyStates, readField, setField, evaluate, makePackedClass,
		setReading, defineAttributes, listUnusual, ...migrationHooks,

		/** @type {() => Record<string, object>} */
		"listNativePrototypes": () => fromEntries(types.flatMap(({ name, native }) => native ? [[name, native.prototype]] : [])),

		/** @type {() => (string[] | undefined)[]} By type: what its constructor sets, if anything, while an entity has one. */
		"listDefaults": () => types.map(({ defaults, table }) =>
			defaults?.length && table.ordinary.hasComponents() ? defaults : undefined),

		/** @type {(prototype: object) => boolean} */
		"isNative": prototype => typesByPrototype.get(prototype)?.native !== undefined || packedNames.has(prototype),

		/** @type {(index: number) => object} */
		"prototypeOf": index => (types[index].native ?? types[index].Class).prototype,

		/** @type {(index: number) => void} */
		"forgetViews": index => types[index].native?.forgetViews(),

		/** @type {(index: number) => unknown[]} The first entity of each page in use, and then its components. */
		"listPages": index => types[index].table.ordinary.listRanges(),

		/** @type {(prototype: object) => string | undefined} */
		"typeOf": prototype => typesByPrototype.get(prototype)?.name,

		/** @type {(entity: number, name: string) => unknown} */
		"find": (entity, name) => QueryInterface(entity, interfaces.findIndex(each => each?.name === name))
	};
}
