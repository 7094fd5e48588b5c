"use strict";

// Finding and running the engine's program.

const { execFile } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const TIME_LIMIT_MS = 120_000;
const OUTPUT_LIMIT_BYTES = 64 << 20;

/** Its message says where the program was looked for. */
class MissingProgram extends Error
{
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function canRun(file)
{
	try
	{
		fs.accessSync(file, fs.constants.X_OK);
		return fs.statSync(file).isFile();
	}
	catch
	{
		return false;
	}
}

/**
 * @param {string} setting - The value of `maniple.path`.
 * @param {string} folder - The workspace's.
 * @param {string} [searchPath]
 * @returns {string} An absolute path. Throws a `MissingProgram` if there is none.
 */
function findProgram(setting, folder, searchPath = process.env.PATH ?? "")
{
	const name = (setting.trim() || "maniple").replace(/^~(?=\/)/, () => os.homedir()).replace("${workspaceFolder}", () => folder);
	if (path.basename(name) !== name)
	{
		const file = path.resolve(folder, name);
		if (!canRun(file))
			throw new MissingProgram(`The setting maniple.path names ${file}, which is not a program that can be run.`);
		return file;
	}
	// A relative entry of the PATH would find a program that a mod has brought.
	const found = searchPath.split(path.delimiter).filter(each => path.isAbsolute(each)).map(each => path.join(each, name)).find(canRun);
	if (!found)
		throw new MissingProgram(`The program ${name} is not on the PATH. Install Maniple, or give its place in the setting maniple.path.`);
	return found;
}

/** @typedef {{ status: number, stdout: string, stderr: string }} Outcome */

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string} cwd
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome>} It is rejected only if the program does not start, or does not end by itself.
 */
function runProgram(program, words, cwd, signal)
{
	return new Promise((resolve, reject) =>
	{
		execFile(program, words, { cwd, signal, "timeout": TIME_LIMIT_MS, "maxBuffer": OUTPUT_LIMIT_BYTES }, (error, stdout, stderr) =>
		{
			const status = error ? error.code : 0;
			if (typeof status === "number")
				resolve({ status, stdout, stderr });
			else
				reject(new Error(`${program} ${words[0]} did not finish: ${error?.killed ? "it took too long" : error?.signal ?? error?.message}`));
		});
	});
}

module.exports = { MissingProgram, findProgram, runProgram };
