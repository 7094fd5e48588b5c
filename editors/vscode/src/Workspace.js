"use strict";

// What the editor's settings and state say about a mod.

const vscode = require("vscode");
const { findMod, listMods } = require("./Mods");
const { MissingProgram, findProgram } = require("./Program");

/** @type {(place: string) => string} The workspace's folder that holds it, or else the place itself. */
const folderOf = place => vscode.workspace.getWorkspaceFolder(vscode.Uri.file(place))?.uri.fsPath ?? place;

/** @type {(place: string, section?: string) => vscode.WorkspaceConfiguration} */
const settingsOf = (place, section = "maniple") => vscode.workspace.getConfiguration(section, vscode.Uri.file(place));

/**
 * Every process is started with what this returns, so this is the one place that tests for trust.
 * @param {string} place
 * @returns {string}
 */
function requireProgram(place)
{
	if (!vscode.workspace.isTrusted)
		throw new Error("Maniple runs a mod's scripts, so it does nothing until you trust this workspace.");
	return findProgram(settingsOf(place).get("path", ""), folderOf(place));
}

/** @type {(mod: string) => string[]} */
const modsOf = mod => listMods(mod, settingsOf(mod).get("mods", []), settingsOf(mod, "launch").get("configurations", []), folderOf(mod));

/**
 * @param {vscode.Uri} uri
 * @returns {string | undefined} Trust covers the workspace, so a file from elsewhere has no mod.
 */
function modOf(uri)
{
	return uri.scheme === "file" && vscode.workspace.getWorkspaceFolder(uri) ? findMod(uri.fsPath) : undefined;
}

/**
 * @param {vscode.WorkspaceFolder} [folder]
 * @returns {string | undefined} The mod of the file that is being edited, or else that of a folder of the workspace.
 */
function findEditedMod(folder)
{
	const edited = vscode.window.activeTextEditor?.document.uri;
	const folders = folder ? [folder] : vscode.workspace.workspaceFolders ?? [];
	return [...edited ? [edited] : [], ...folders.map(each => each.uri)].map(modOf).find(Boolean);
}

/** @param {unknown} error */
async function showFailure(error)
{
	const actions = error instanceof MissingProgram ? ["Open the Setting"] : [];
	if (await vscode.window.showErrorMessage(error instanceof Error ? error.message : String(error), ...actions))
		await vscode.commands.executeCommand("workbench.action.openSettings", "maniple.path");
}

module.exports = { findEditedMod, folderOf, modOf, modsOf, requireProgram, settingsOf, showFailure };
