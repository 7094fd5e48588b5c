/* exported main */

// Creates and runs the bots for BotHost.cpp, making the calls in the order that 0 A.D.'s bots expect.

/**
 * @typedef {object} DriverHost
 * @property {{ ReadJSONFile: (path: string) => any, FileExists: (path: string) => boolean, IncludeModule: (folder: string) => void }} engine
 * @property {boolean} usesModules - Whether bots are ES modules, as they are from Release 28 on.
 * @property {(path: string) => any} importModule - Gives its exports, or `undefined` for a classic script.
 * @property {string[]} deferredMethods - See BotCalls.h.
 * @property {(method: string, values: unknown[]) => void} defer
 */

/** @type {any} */
const realm = globalThis;

/**
 * A copy that a save can hold. Bots keep objects of the simulation's realm, and instances whose classes they rebuild by
 * themselves, so only the classes of the global scripts are kept.
 * @param {any} value
 * @param {Map<object, unknown>} copies
 * @returns {unknown}
 */
function copyForSave(value, copies)
{
	if (typeof value !== "object" || value === null)
		return typeof value === "function" ? undefined : value;
	if (copies.has(value))
		return copies.get(value);
	const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
	const Class = realm[ArrayBuffer.isView(value) || kind !== "Object" ? kind : value.constructor?.name];
	const copy = ArrayBuffer.isView(value) ? Class.from(value) :
		kind === "Object" ? Object.create(Class?.prototype ?? Object.prototype) : new Class();
	copies.set(value, copy);
	if (kind === "Map")
		value.forEach((/** @type {unknown} */ item, /** @type {unknown} */ key) => copy.set(copyForSave(key, copies), copyForSave(item, copies)));
	else if (kind === "Set")
		value.forEach((/** @type {unknown} */ item) => copy.add(copyForSave(item, copies)));
	else if (!ArrayBuffer.isView(value))
		for (const key of Object.keys(value))
			copy[key] = copyForSave(value[key], copies);
	return copy;
}

/**
 * Gives the bots a `SimEngine` whose `ModifiersManager` is changed by a command, in the next turn.
 * @param {DriverHost} host
 */
function deferModifiers({ deferredMethods, defer })
{
	const { "SimEngine": real, "Sim": { IID_ModifiersManager } } = realm;
	if (deferredMethods.length === 0 || IID_ModifiersManager === undefined)
		return;
	const { QueryInterface } = real;

	/** @type {ProxyHandler<any>} */
	const deferring = {
		get(manager, key)
		{
			const value = manager[key];
			if (typeof key === "string" && deferredMethods.includes(key))
				return (/** @type {unknown[]} */ ...values) => { defer(key, values); };
			return typeof value === "function" ? value.bind(manager) : value;
		}
	};
	realm.SimEngine = {
		...real,
		QueryInterface(/** @type {number} */ entity, /** @type {number} */ iid)
		{
			const component = QueryInterface(entity, iid);
			return iid === IID_ModifiersManager && component ? new Proxy(component, deferring) : component;
		}
	};
}

/**
 * Lets every bot have its turn, and then throws the first error that any of them threw.
 * @template Bot
 * @param {Bot[]} bots
 * @param {(bot: Bot) => void} action
 */
function callEach(bots, action)
{
	const errors = [];
	for (const bot of bots)
		try
		{
			action(bot);
		}
		catch (error)
		{
			errors.push(error);
		}
	if (errors.length > 0)
		throw errors[0];
}

/**
 * Runs a bot's scripts.
 * @param {DriverHost} host
 * @param {string} name - Of its folder.
 * @returns {{ Bot: any, usesShared: boolean }}
 */
function loadBot({ engine, usesModules, importModule }, name)
{
	const path = `simulation/ai/${name}/data.json`;
	const data = engine.ReadJSONFile(path);
	const file = `simulation/ai/${name}/${data.filename}`;
	if (usesModules && !(typeof data.filename === "string" && engine.FileExists(file)))
		throw new Error(`${path} needs a "filename" that names a file of its folder: from Release 28 on, a bot is an ES module`);
	if (!usesModules)
		engine.IncludeModule(name);
	const Bot = (usesModules ? importModule(file) : data.moduleName ? realm[data.moduleName] : realm)?.[data.constructor];
	if (typeof Bot !== "function")
		throw new Error(usesModules ? `${path} names the constructor ${data.constructor}, which ${file} does not export` :
			`${path} names the constructor ${data.moduleName}.${data.constructor}, which its scripts do not define`);
	return { Bot, "usesShared": Boolean(data.useShared) };
}

/**
 * @param {DriverHost} host
 * @returns {object} The methods that BotHost calls.
 */
function main(host)
{
	deferModifiers(host);

	/** @type {{ player: number, ai: any, usesShared: boolean }[]} */
	const bots = [];

	/** @type {any} */
	let shared;

	/** @type {any} What has `SharedScript`, if that is a module. */
	let sharedModule;

	const makeShared = () =>
	{
		if (bots.some(bot => bot.usesShared))
			shared = new (sharedModule ?? realm.API3).SharedScript({ "players": { ...bots.map(bot => bot.player) }, "templates": {} });
	};

	return {
		/** @param {{ name: string, player: number, difficulty: number, behavior: string }} seat */
		add({ name, player, difficulty, behavior })
		{
			const { Bot, usesShared } = loadBot(host, name);
			if (usesShared && host.usesModules)
				sharedModule = host.importModule("simulation/ai/common-api/shared.js");
			bots.push({ player, "ai": new Bot({ player, difficulty, behavior }), usesShared });
		},

		/** @param {object} state */
		start(state)
		{
			makeShared();
			shared?.init(state);
			callEach(bots.filter(bot => bot.usesShared), ({ player, ai }) => ai.Init(state, player, shared));
		},

		/** @param {object} state */
		think(state)
		{
			shared?.onUpdate(state);
			callEach(bots, ({ player, ai }) => ai.HandleMessage(state, player, shared));
		},

		"save": () => copyForSave({ "shared": shared?.Serialize(), "minds": bots.map(({ ai }) => ai.Serialize?.() ?? { ...ai }) }, new Map()),

		/** @param {{ shared: unknown, minds: unknown[] }} saved */
		restore(saved)
		{
			makeShared();
			shared?.Deserialize(saved.shared);
			bots.forEach(({ ai }, index) =>
				ai.Deserialize ? ai.Deserialize(saved.minds[index], shared) : Object.assign(ai, saved.minds[index]));
		}
	};
}
