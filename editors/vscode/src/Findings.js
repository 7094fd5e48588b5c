"use strict";

// Reads what `maniple check --json` prints.

const fs = require("node:fs");
const path = require("node:path");

/**
 * @typedef {object} Finding
 * @property {string} severity - "error" or "warning".
 * @property {string} file
 * @property {number} line - From 1; 0 if it is not known.
 * @property {number} column - Likewise.
 * @property {string} message
 * @property {string} details
 * @property {string} [mod] - The name of the mod, for a patch, because several mods may have one at that path.
 */

/**
 * @param {import("./Program").Outcome} outcome
 * @returns {Finding[]} Throws if the output is not that of `check`.
 */
function readFindings({ status, stdout, stderr })
{
	const report = stdout.trimEnd().split("\n").at(-1) ?? "";
	if (report.startsWith("{"))
		return JSON.parse(report).diagnostics;
	// When the mods cannot be opened there is no report, and the one error is plain text.
	const error = status === 1 && /^(?:(.+?)(?::(\d+))?(?::(\d+))?: )?error: (.*)([^]*)/m.exec(stderr);
	if (!error)
		throw new Error(`maniple check ended with status ${status} and no report: ${stderr.trim() || stdout.trim() || "it printed nothing"}`);
	const [, file = "", line = 0, column = 0, message, details] = error;
	return [{ "severity": "error", file, "line": Number(line), "column": Number(column), message, "details": details.trim() }];
}

/**
 * @param {string} folder
 * @returns {string} mod.json may have comments, so it is searched and not parsed.
 */
function readModName(folder)
{
	const manifest = path.join(folder, "mod.json");
	return fs.existsSync(manifest) && /"name"\s*:\s*"([^"]*)"/.exec(fs.readFileSync(manifest, "utf8"))?.[1] || path.basename(folder);
}

/**
 * A finding names a file by its path inside the mods, or on disk. One that is in no file here goes on the mod's mod.json.
 * @param {Finding} finding
 * @param {string[]} mods - In load order, the edited one last.
 * @returns {Finding} With an absolute path.
 */
function placeFinding(finding, mods)
{
	const folders = mods.filter(each => path.isAbsolute(each)).reverse();
	const file = folders.filter(folder => !finding.mod || readModName(folder) === finding.mod)
		.map(folder => path.resolve(folder, finding.file)).find(each => fs.existsSync(each) && fs.statSync(each).isFile());
	if (file)
		return { ...finding, file };
	const place = [finding.file, finding.line, finding.column].filter(Boolean).join(":") + (finding.mod ? ` of ${finding.mod}` : "");
	const message = place ? `${place}: ${finding.message}` : finding.message;
	return { ...finding, "file": path.join(folders[0], "mod.json"), "line": 0, "column": 0, message };
}

/**
 * @param {Finding} finding
 * @param {string} text - Of its file.
 * @returns {{ line: number, start: number, end: number }} What to underline, from 0: the word at the column, or else the line.
 */
function findSpan({ line, column }, text)
{
	const index = Math.max(line - 1, 0);
	const content = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/)[index] ?? "";
	if (column === 0)
		return { "line": index, "start": Math.max(content.search(/\S/), 0), "end": content.length };
	const word = /^(<?[\p{L}\p{N}_$]+|"[^"]*")/u.exec(content.slice(column - 1));
	return { "line": index, "start": column - 1, "end": column - 1 + (word?.[0].length ?? 1) };
}

module.exports = { findSpan, placeFinding, readFindings };
