/* exported main */

// Creates and runs the bots for BotHost.cpp, making the calls in the order that 0 A.D.'s bots expect.

/** @typedef {{ ReadJSONFile: (path: string) => any, IncludeModule: (folder: string) => void }} BotEngine */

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
 * @param {BotEngine} engine
 * @returns {object} The methods that BotHost calls.
 */
function main(engine)
{
	/** @type {{ player: number, ai: any, usesShared: boolean }[]} */
	const bots = [];

	/** @type {any} */
	let shared;

	const makeShared = () =>
	{
		if (bots.some(bot => bot.usesShared))
			shared = new realm.API3.SharedScript({ "players": { ...bots.map(bot => bot.player) }, "templates": {} });
	};

	return {
		/** @param {{ name: string, player: number, difficulty: number, behavior: string }} seat */
		add({ name, player, difficulty, behavior })
		{
			const path = `simulation/ai/${name}/data.json`;
			const data = engine.ReadJSONFile(path);
			engine.IncludeModule(name);
			const Bot = (data.moduleName ? realm[data.moduleName] : realm)?.[data.constructor];
			if (typeof Bot !== "function")
				throw new Error(`${path} names the constructor ${data.moduleName}.${data.constructor}, which its scripts do not define`);
			bots.push({ player, "ai": new Bot({ player, difficulty, behavior }), "usesShared": Boolean(data.useShared) });
		},

		/** @param {object} state */
		start(state)
		{
			makeShared();
			shared?.init(state);
			for (const { player, ai } of bots.filter(bot => bot.usesShared))
				ai.Init(state, player, shared);
		},

		/** @param {object} state */
		think(state)
		{
			shared?.onUpdate(state);
			for (const { player, ai } of bots)
				ai.HandleMessage(state, player, shared);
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
