"use strict";

// What VS Code loads. Program, Mods, Findings and Launch hold the logic, and use nothing of the editor.

const vscode = require("vscode");
const { registerDebugging } = require("./Debugging");
const { affectsFindings } = require("./Mods");
const { OpenMod } = require("./OpenMod");
const { findEditedMod, modOf, showFailure } = require("./Workspace");

const STATUS_MS = 5000;

/** The mods whose folders or files the user has opened. */
class OpenMods
{
	/** @type {Map<string, OpenMod>} By folder. */
	mods = new Map();

	/** @type {Set<string>} A failure that would come at each save is shown once, until the settings change. */
	shown = new Set();

	output = vscode.window.createOutputChannel("Maniple");

	dispose()
	{
		this.mods.forEach(mod => mod.dispose());
		this.output.dispose();
	}

	/**
	 * @param {string} folder
	 * @returns {OpenMod}
	 */
	get(folder)
	{
		const mod = this.mods.get(folder) ?? new OpenMod(folder, this.output, error =>
		{
			this.output.appendLine(String(error));
			if (!this.shown.has(String(error)))
				showFailure(error);
			this.shown.add(String(error));
		});
		this.mods.set(folder, mod);
		return mod;
	}

	/** @param {vscode.Uri} uri */
	onOpen(uri)
	{
		const folder = modOf(uri);
		if (folder && vscode.workspace.isTrusted && !this.mods.has(folder))
			this.get(folder).refreshSoon();
	}

	/**
	 * A mod's findings depend on its dependencies too, so a change to any open mod has all of them checked.
	 * @param {vscode.Uri} uri
	 */
	onChange(uri)
	{
		if ([...this.mods.keys()].some(folder => affectsFindings(folder, uri.fsPath)) && vscode.workspace.isTrusted)
			this.mods.forEach(mod => mod.refreshSoon());
	}

	restart()
	{
		this.mods.forEach(mod => mod.dispose());
		this.mods.clear();
		this.shown.clear();
		for (const { uri } of [...vscode.workspace.workspaceFolders ?? [], ...vscode.workspace.textDocuments])
			this.onOpen(uri);
	}

	/** @param {(mod: OpenMod) => Promise<string>} task - Gives a text for the status bar. */
	async runCommand(task)
	{
		try
		{
			const folder = findEditedMod();
			if (!folder)
				throw new Error("There is no mod here. Open a folder that has a mod.json, or a file in one.");
			const mod = this.get(folder);
			vscode.window.setStatusBarMessage(`Maniple: ${await mod.enqueue(() => task(mod))}`, STATUS_MS);
		}
		catch (error)
		{
			showFailure(error);
		}
	}
}

/** @type {(mod: OpenMod) => Promise<string>} */
async function check(mod)
{
	const count = await mod.check();
	if (count > 0)
		await vscode.commands.executeCommand("workbench.actions.view.problems");
	return count === 1 ? "1 problem" : `${count} problems`;
}

/** @type {(mod: OpenMod) => Promise<string>} */
async function writeTypes(mod)
{
	const problem = await mod.writeTypes();
	if (problem !== undefined)
		throw new Error(`The types were not written: ${problem}`);
	return "the types and schemas are up to date";
}

/** @param {vscode.ExtensionContext} context */
function activate(context)
{
	const { commands, workspace } = vscode;
	const open = new OpenMods();
	// Saves alone would miss what a compiler writes.
	const watcher = workspace.createFileSystemWatcher("**/*");
	context.subscriptions.push(open, watcher, ...registerDebugging(),
		...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map(listen => listen(uri => open.onChange(uri))),
		workspace.onDidSaveTextDocument(({ uri }) =>
		{
			open.onOpen(uri);
			open.onChange(uri);
		}),
		workspace.onDidOpenTextDocument(({ uri }) => open.onOpen(uri)),
		workspace.onDidGrantWorkspaceTrust(() => open.restart()),
		workspace.onDidChangeWorkspaceFolders(() => open.restart()),
		workspace.onDidChangeConfiguration(change => change.affectsConfiguration("maniple") && open.restart()),
		commands.registerCommand("maniple.check", () => open.runCommand(check)),
		commands.registerCommand("maniple.types", () => open.runCommand(writeTypes)));
	open.restart();
}

module.exports = { activate };
