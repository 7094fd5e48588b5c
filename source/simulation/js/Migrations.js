/* exported migrationApi, migrationHooks */

// What a mod declares so that saves of its earlier versions open. Migrations.cpp applies it.

/** @type {Record<string, [string, string][]>} Old and new names. */
const renames = { "templates": [], "types": [] };

/** @type {Map<string, () => void>} */
const fixUps = new Map();

/** @type {string[]} The fix-ups that the loaded save had been through. */
let earlierFixUps = [];

/**
 * @param {string} caller
 * @param {unknown[]} names
 */
function requireMigration(caller, ...names)
{
	if (host.isSealed())
		throw new Error(`Engine.${caller} comes too late; call it while its script loads`);
	if (names.some(name => typeof name !== "string" || name === ""))
		throw new Error(`Engine.${caller} takes ${names.length > 1 ? "the old name and the new one" : "a name and a function"}`);
}

/**
 * @param {string} caller
 * @param {[string, string][]} list
 * @returns {(from: string, to: string) => void}
 */
function makeRenamer(caller, list)
{
	return (from, to) =>
	{
		requireMigration(caller, from, to);
		if (list.some(([old]) => old === from))
			throw new Error(`${from} is already renamed; remove one of the two lines`);
		list.push([from, to]);
	};
}

const migrationApi = {
	"RenameTemplate": makeRenamer("RenameTemplate", renames.templates),
	"RenameComponentType": makeRenamer("RenameComponentType", renames.types),

	/**
	 * @param {string} name
	 * @param {() => void} fixUp
	 */
	RegisterFixUp(name, fixUp)
	{
		requireMigration("RegisterFixUp", typeof fixUp === "function" && name);
		if (fixUps.has(name))
			throw new Error(`the fix-up ${stringify(name)} is already registered; choose another name`);
		fixUps.set(name, fixUp);
	}
};

const migrationHooks = {
	renames,

	/** @returns {Function} A class that saves what it was loaded with. */
	makeDormantClass()
	{
		/** @type {WeakMap<object, unknown>} */
		const kept = new WeakMap();
		return class
		{
			Serialize() { return kept.has(this) ? kept.get(this) : this; }
			Deserialize(/** @type {unknown} */ data) { kept.set(this, data); }
		};
	},

	/** @type {() => string[]} The fix-ups that need not run on this world again. */
	"listFixUps": () => fixUps.size === 0 ? earlierFixUps : [...new Set([...earlierFixUps, ...fixUps.keys()])],

	/** @type {(names: string[]) => string[]} Takes the fix-ups that a save has had, and gives those that it still needs. */
	"restoreFixUps": names =>
	{
		earlierFixUps = names;
		return [...fixUps.keys()].filter(name => !names.includes(name));
	},

	/** @type {(name: string) => void} */
	"runFixUp": name => fixUps.get(name)?.()
};
