"use strict";

// Turns an entry of launch.json into what `maniple debug` takes.

/** @typedef {{ type: string, request: string, name: string, [key: string]: any }} Launch */

/** The adapter takes these only on its command line, because they are settled before it reads a request. */
const COMMAND_LINE_KEYS = ["window", "threads", "no-jit", "script-timeout", "script-memory", "allow-read", "allow-write", "no-sandbox"];

/** What is offered where there is no launch.json. */
const LAUNCHES = {
	"game": { "type": "maniple", "request": "launch", "name": "Debug the game" },
	"window": { "type": "maniple", "request": "launch", "name": "Debug the game in its window", "window": true },
	"tests": { "type": "maniple", "request": "launch", "name": "Debug the tests", "test": "*" }
};

/**
 * @param {Partial<Launch>} given - Empty after F5 with no launch.json.
 * @param {string[] | undefined} mods - The edited mod, after those that it is loaded with.
 * @param {string | undefined} folder - The workspace's.
 * @returns {Launch} Throws if there is nothing to debug.
 */
function completeLaunch(given, mods, folder)
{
	/** @type {Launch} */
	const launch = { ...LAUNCHES.game, ...given };
	// The adapter refuses such a key even when it asks for nothing.
	for (const key of COMMAND_LINE_KEYS)
		if (launch[key] === false || launch[key]?.length === 0)
			delete launch[key];
	if (launch.port !== undefined)
		return launch;
	if (!launch.mod && !launch.load && !launch.replay)
	{
		if (!mods)
			throw new Error("There is no mod to debug. Open a file of a mod, or name one as \"mod\" in launch.json.");
		launch.mod = mods;
	}
	launch.cwd ??= folder ?? mods?.at(-1);
	return launch;
}

/**
 * @param {Launch} launch
 * @returns {string[]} The adapter's arguments.
 */
function listAdapterWords(launch)
{
	return ["debug", ...COMMAND_LINE_KEYS.flatMap(key => [launch[key] ?? []].flat().map(value => value === true ? `--${key}` : `--${key}=${value}`))];
}

module.exports = { LAUNCHES, completeLaunch, listAdapterWords };
