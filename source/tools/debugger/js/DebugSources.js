/* exported debug, addRealm, removeRealm, findWorld, findGlobal, unitOf, listScripts, describeSource, findFile, readSource, isInTryBlock */

// The files in this folder are joined into one function. This one knows the mods' scripts, and how a client names them.

/**
 * @typedef {object} Unit - One file, as one realm has loaded it.
 * @property {string} file - Its path inside the mods.
 * @property {number} realm - The number of its realm.
 * @property {Debugger.Script} script
 * @property {boolean} wrapped - Whether the engine has put a function around it, from line 0 to one past its last.
 * @property {Set<Debugger.Script>} trapped - The functions in it that have had a breakpoint.
 * @property {Range[]} [tryBlocks] - Worked out on first use.
 *
 * @typedef {{ line: number, column: number }} Place
 * @typedef {{ start: Place, end: Place, catches: boolean }} Range
 * @typedef {{ name?: string, path?: string, sourceReference?: number, origin?: string }} Source
 */

const debug = new Debugger();

/** @type {Debugger.Object[]} The global objects of the living realms, oldest first. */
let globals = [];

/** @type {Map<Debugger.Source, Unit>} Oldest first. */
const units = new Map();

/** @type {string[]} The files that are not on disk, by source reference less 1. */
const referenced = [];

/** @type {Map<string, string>} By file, or by the real path of a source: what the client calls it, which may be a link or a copy. */
const clientPaths = new Map();

/** @type {Map<Debugger.Object, number>} By global object: the number by which the host knows the realm. */
const realmNumbers = new Map();

/** @type {(path: string) => string} */
const toClientPath = path => client.usesUris && path.startsWith("/") ? `file://${encodeURI(path)}` : path;

/** @type {(path: string) => string} */
const fromClientPath = path => path.startsWith("file://") ? decodeURIComponent(path.slice("file://".length)) : path;

/**
 * @param {object} global
 * @param {number} number
 */
function addRealm(global, number)
{
	const made = debug.addDebuggee(global);
	globals.push(made);
	realmNumbers.set(made, number);
}

/** @param {object} global */
function removeRealm(global)
{
	const ending = debug.makeGlobalObjectReference(global);
	globals = globals.filter(each => each !== ending);
	for (const [source, { script }] of units)
		if (script.global === ending)
			units.delete(source);
	realmNumbers.delete(ending);
	debug.removeDebuggee(ending);
}

/** @returns {Debugger.Object | undefined} */
function findWorld()
{
	const global = host.world();
	return global && debug.makeGlobalObjectReference(global);
}

/** @returns {Debugger.Object} Where code runs that belongs to no frame. */
function findGlobal()
{
	const global = findWorld() ?? globals.at(-1);
	if (!global)
		throw new Error("no scripts are loaded now");
	return global;
}

/**
 * @param {Debugger.Frame} frame
 * @returns {Unit | undefined} None for the engine's own code, which the client never sees.
 */
function unitOf({ script })
{
	const unit = units.get(script.source);
	return unit?.wrapped && unit.script === script ? undefined : unit;
}

debug.onNewScript = (/** @type {Debugger.Script} */ script) =>
{
	if (script.source.introductionType !== undefined || /^(maniple:|interface\/)/.test(script.url))
		return;
	const file = fileOfUrl(script.url);
	const unit = { file, "realm": realmNumbers.get(script.global) ?? 0, script, "wrapped": script.source.startLine === 0, "trapped": new Set() };
	units.set(script.source, unit);
	bindBreakpoints(unit);
};

/**
 * @param {Debugger.Script} script
 * @returns {Debugger.Script[]} The script, and all the functions inside it.
 */
function listScripts(script)
{
	return [script, ...script.getChildScripts().flatMap(listScripts)];
}

/**
 * @param {string} file
 * @returns {Source}
 */
function describeSource(file)
{
	const name = file.slice(file.lastIndexOf("/") + 1);
	const path = clientPaths.get(file) ?? host.locate(file);
	if (path)
		return { name, "path": toClientPath(path) };
	return { name, "path": file, "sourceReference": referenced.indexOf(file) + 1 || referenced.push(file), "origin": host.findOwner(file) };
}

/**
 * A path on disk names the file that is read from there. A file in an archive is named by any path that ends as its own.
 * @param {Source} source
 * @returns {{ file?: string, problem?: string }}
 */
function findFile({ path, sourceReference })
{
	if (sourceReference)
		return { "file": referenced[sourceReference - 1], "problem": `there is no source with the reference ${sourceReference}` };
	if (typeof path !== "string")
		throw new Error("a source needs a path or a sourceReference");
	if (!host.hasMods())
		return { "problem": "the mods are not open yet" };
	const given = fromClientPath(path);
	const real = host.resolve(given);
	const endings = [given, real].flatMap(each => each.split("/").map((_, index, parts) => parts.slice(index).join("/")))
		.filter(ending => ending && !ending.startsWith("/") && !ending.startsWith("."));
	const owned = endings.find(ending => host.findOwner(ending));
	const file = endings.find(ending => host.locate(ending) === real) ?? (owned && (owned === given || !host.locate(owned)) ? owned : undefined);
	if (file && file !== given)
		clientPaths.set(file, path);
	return { file, "problem": owned ? `${host.locate(owned)} runs in place of this file` : "this file is in none of the loaded mods" };
}

/**
 * @param {string} file
 * @returns {string | undefined} The text that runs.
 */
function readSource(file)
{
	const unit = [...units.values()].reverse().find(each => each.file === file);
	if (!unit)
		return host.read(file);
	const { text } = unit.script.source;
	return unit.wrapped ? text.slice(text.indexOf("\n") + 1, text.lastIndexOf("\n")) : text;
}

/**
 * @param {any} node - Of a syntax tree.
 * @param {Range[]} ranges - Gets each function, and each `try` block that has a `catch`, outer ones first.
 */
function findTryBlocks(node, ranges)
{
	if (node.type === "TryStatement" && node.handler)
		ranges.push({ ...node.block.loc, "catches": true });
	else if (/Function/.test(node.type) && node.body?.loc)
		ranges.push({ ...node.body.loc, "catches": false });
	for (const [key, child] of Object.entries(node))
		if (key !== "loc" && typeof child === "object" && child !== null)
			findTryBlocks(child, ranges);
}

/**
 * SpiderMonkey's own answer takes each `for...of` loop and async function for a `try`, so the text is asked too.
 * @param {Debugger.Frame} frame
 * @param {Unit} unit
 * @returns {boolean}
 */
function isInTryBlock({ script, offset }, unit)
{
	if (!script.isInCatchScope(offset))
		return false;
	if (!unit.tryBlocks)
		findTryBlocks(Reflect.parse(script.source.text, { "line": script.source.startLine, "target": unit.script.isModule ? "module" : "script" }),
			unit.tryBlocks = []);
	const { lineNumber, columnNumber } = script.getOffsetMetadata(offset);
	const compare = (/** @type {Place} */ { line, column }) => line - lineNumber || column - columnNumber;
	return unit.tryBlocks.filter(({ start, end }) => compare(start) <= 0 && compare(end) > 0).at(-1)?.catches ?? false;
}
