/* exported findOriginalPlace, hasOriginals, describePlace, findScriptsOf, versionOfOriginals, readOriginal, listLoadedOriginals */

// The sources that scripts were compiled from, such as TypeScript files. The engine reads the source maps; this file knows how a
// client names a source.

/**
 * @typedef {{ realm: number, file: string }} MappedScript - A script in one realm. Realm 0 is the mods as they were launched.
 *
 * @typedef {object} Original - One source of one script.
 * @property {MappedScript} script
 * @property {number} index - Its place in the script's map.
 * @property {string} name - Its path from the top of its mod.
 * @property {string} path - Where it is on disk, or "".
 * @property {string} digest - Of its text, or "" if the engine does not have that.
 */

/** @type {Map<number, Original>} Those that are not on disk, by their source references. */
const referencedOriginals = new Map();

/** The references of the scripts themselves count from 1, and stay below this. */
const FIRST_ORIGINAL_REFERENCE = 1_000_000;

/** @type {(script: MappedScript) => Original[]} */
const listOriginals = script =>
	host.listOriginals(script.realm, script.file).map(([name, path, digest], index) => ({ script, index, name, path, digest }));

/** @type {(original: Original) => boolean} Whether the client could show it. */
const isAvailable = ({ path, digest }) => path !== "" || digest !== "";

/** @type {(a: Original, b: Original) => boolean} */
const isSameOriginal = (a, b) => a.path === b.path && (a.path !== "" || a.name === b.name);

/** @type {(script: MappedScript) => boolean} */
const hasOriginals = script => listOriginals(script).some(isAvailable);

/** @type {(script: MappedScript) => string} It changes when the script's sources do. */
const versionOfOriginals = script => listOriginals(script).map(({ name, digest }) => name + digest).join();

/**
 * @param {MappedScript} script
 * @param {{ lineNumber: number, columnNumber: number }} position
 * @returns {{ index: number, lineNumber: number, columnNumber: number } | undefined} Numbered as SpiderMonkey numbers the position.
 */
function findOriginalPlace({ realm, file }, { lineNumber, columnNumber })
{
	const [index, line, column] = host.findOriginal(realm, file, lineNumber, columnNumber - FIRST_COLUMN + 1);
	return index === undefined ? undefined : { index, "lineNumber": line + 1, "columnNumber": column + FIRST_COLUMN };
}

/**
 * @param {Original} original
 * @returns {Source}
 */
function describeOriginal(original)
{
	const name = original.name.slice(original.name.lastIndexOf("/") + 1);
	if (original.path)
		return { name, "path": toClientPath(clientPaths.get(original.path) ?? original.path) };
	const [sourceReference] = [...referencedOriginals].find(([, each]) => isSameOriginal(each, original)) ??
		[FIRST_ORIGINAL_REFERENCE + referencedOriginals.size];
	referencedOriginals.set(sourceReference, original);
	return { name, "path": original.name, sourceReference, "origin": host.findOwner(original.script.file) };
}

/**
 * @param {MappedScript} script
 * @param {{ lineNumber: number, columnNumber: number }} position
 * @returns {{ source: Source } & Place} In the source if the client can show that, and else in the script.
 */
function describePlace(script, position)
{
	const place = findOriginalPlace(script, position);
	const original = place && listOriginals(script)[place.index];
	if (original && isAvailable(original))
		return { "source": describeOriginal(original), ...toClientPlace(place.lineNumber, place.columnNumber) };
	return { "source": describeSource(script.file), ...toClientPlace(position.lineNumber, position.columnNumber) };
}

/**
 * A source in an archive is named by any path that ends as its own.
 * @param {Source} source
 * @param {MappedScript[]} scripts
 * @returns {Original[]} The source, once for each of the scripts that was compiled from it.
 */
function findScriptsOf({ path = "", sourceReference }, scripts)
{
	const originals = scripts.flatMap(listOriginals);
	if (sourceReference)
	{
		const known = referencedOriginals.get(sourceReference);
		return originals.filter(each => known && isSameOriginal(each, known));
	}
	const given = fromClientPath(path);
	const real = host.resolve(given);
	const found = originals.filter(each => each.path ? each.path === real : `/${given}`.endsWith(`/${each.name}`));
	if (found.length > 0 && found[0].path)
		clientPaths.set(real, path);
	return found;
}

/**
 * @param {number} reference
 * @returns {string | undefined}
 */
function readOriginal(reference)
{
	const original = referencedOriginals.get(reference);
	if (!original)
		return undefined;
	const { realm, file } = original.script;
	return host.readOriginal(realm, file, original.index) ?? host.readOriginal(0, file, original.index);
}

/** @returns {Source[]} */
function listLoadedOriginals()
{
	const sources = [...units.values()].flatMap(listOriginals).filter(isAvailable).map(describeOriginal);
	return [...new Map(sources.map(source => [source.path, source])).values()];
}
