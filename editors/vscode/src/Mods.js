"use strict";

// Which mod a file belongs to, and which mods it is loaded with.

const fs = require("node:fs");
const path = require("node:path");

/** Other games name a file mod.json too, so one of these must lie beside it. */
const MOD_FOLDERS = ["simulation", "gui", "globalscripts", "art", "maps/random", "maps/scenarios", ".maniple"];

/**
 * @param {string} folder
 * @returns {boolean}
 */
function isMod(folder)
{
	return fs.existsSync(path.join(folder, "mod.json")) && MOD_FOLDERS.some(each => fs.existsSync(path.join(folder, each)));
}

/**
 * @param {string} place - A file or a folder.
 * @returns {string | undefined} The folder of the nearest mod that holds it.
 */
function findMod(place)
{
	if (isMod(place))
		return place;
	return path.dirname(place) === place ? undefined : findMod(path.dirname(place));
}

/**
 * @param {string} mod
 * @param {string} file
 * @returns {boolean} Whether a change to it may change the findings. `types` itself writes hidden files.
 */
function affectsFindings(mod, file)
{
	const parts = path.relative(mod, file).split(path.sep);
	return !parts.some(part => part.startsWith(".") || part === "node_modules") && !/\.(log|replay|save)$/.test(file);
}

/**
 * @param {string} mod - Its folder.
 * @param {string[]} setting - The value of `maniple.mods`.
 * @param {{ type?: string, mod?: unknown }[]} launches - From launch.json, where `new` names a base that its name does not find.
 * @param {string} folder - The workspace's.
 * @returns {string[]} What to give to `--mod`, with `mod` last.
 */
function listMods(mod, setting, launches, folder)
{
	/** @type {(words: unknown, from: string) => string[]} */
	const resolve = (words, from) => [words ?? []].flat().map(word =>
	{
		const text = String(word).replace("${workspaceFolder}", () => folder);
		return text.includes("/") || text.startsWith(".") ? path.resolve(from, text) : text;
	});
	const launched = launches.filter(each => each.type === "maniple").map(each => resolve(each.mod, folder))
		.find(words => words.at(-1) === mod && !words.some(word => word.includes("${")));
	return [...(setting.length > 0 ? resolve(setting, mod) : launched ?? []).filter(word => word !== mod), mod];
}

module.exports = { affectsFindings, findMod, listMods };
