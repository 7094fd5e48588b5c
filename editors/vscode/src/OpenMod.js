"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { findSpan, placeFinding, readFindings } = require("./Findings");
const { runProgram } = require("./Program");
const { folderOf, modsOf, requireProgram, settingsOf } = require("./Workspace");

/** A compiler or a checkout writes many files at once, and they get one check. */
const SETTLE_MS = 250;

/** A mod that is being edited. It keeps the mod's findings and types up to date. */
class OpenMod
{
	problems = vscode.languages.createDiagnosticCollection("maniple");
	ending = new AbortController();
	isWaiting = false;
	hasGrammar = false;

	/** @type {Promise<unknown>} The last task that was queued. */
	queue = Promise.resolve();

	/** @type {NodeJS.Timeout | undefined} */
	timer;

	/**
	 * @param {string} folder
	 * @param {vscode.OutputChannel} output
	 * @param {(error: unknown) => void} onFailure - Of a task that the user did not ask for.
	 */
	constructor(folder, output, onFailure)
	{
		this.folder = folder;
		this.output = output;
		this.onFailure = onFailure;
	}

	dispose()
	{
		clearTimeout(this.timer);
		this.ending.abort();
		this.problems.dispose();
	}

	/**
	 * Tasks run one at a time, so that an old result never replaces a newer one.
	 * @template T
	 * @param {() => Promise<T>} task
	 * @returns {Promise<T>}
	 */
	enqueue(task)
	{
		const result = this.queue.then(task);
		this.queue = result.catch(() => undefined);
		return result;
	}

	/** Call it when a file or a setting has changed. */
	refreshSoon()
	{
		clearTimeout(this.timer);
		this.timer = setTimeout(() =>
		{
			if (this.isWaiting)
				return;
			this.isWaiting = true;
			this.enqueue(() => this.refresh()).catch(error => this.ending.signal.aborted || this.onFailure(error));
		}, SETTLE_MS);
	}

	async refresh()
	{
		this.isWaiting = false;
		const settings = settingsOf(this.folder);
		if (settings.get("checkOnSave"))
			await this.check();
		else
			this.problems.clear();
		// Nothing is written into a mod that the user has only looked into, unless it has been set up before.
		if (settings.get("updateTypes") && (folderOf(this.folder) === this.folder || fs.existsSync(path.join(this.folder, ".maniple"))))
			await this.writeTypes();
	}

	/**
	 * @param {string} command
	 * @returns {Promise<import("./Program").Outcome>}
	 */
	async run(command)
	{
		const program = requireProgram(this.folder);
		const words = [command, "--json", ...modsOf(this.folder).map(mod => `--mod=${mod}`)];
		const outcome = await runProgram(program, words, this.folder, this.ending.signal);
		this.output.append(`${program} ${words.join(" ")}: status ${outcome.status}\n${outcome.stderr}`);
		return outcome;
	}

	/** @returns {Promise<number>} How many findings there are. */
	async check()
	{
		const mods = modsOf(this.folder);
		const findings = readFindings(await this.run("check")).map(finding => placeFinding(finding, mods));
		this.problems.clear();
		for (const file of new Set(findings.map(finding => finding.file)))
		{
			const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
			this.problems.set(vscode.Uri.file(file), findings.filter(finding => finding.file === file).map(finding =>
			{
				const { line, start, end } = findSpan(finding, text);
				const severity = finding.severity === "error" ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
				const message = `${finding.message}\n${finding.details}`.trimEnd();
				return Object.assign(new vscode.Diagnostic(new vscode.Range(line, start, line, end), message, severity), { "source": "maniple" });
			}));
		}
		return findings.length;
	}

	/** @returns {Promise<string | undefined>} Why they were not written. The scripts must load, and `check` shows why they do not. */
	async writeTypes()
	{
		const { status, stderr } = await this.run("types");
		if (status !== 0)
			return stderr.trim();
		await this.associateGrammar();
		return undefined;
	}

	/** Tells Red Hat's XML extension of the templates' grammar, in case the workspace's settings do not. */
	async associateGrammar()
	{
		const xml = vscode.extensions.getExtension("redhat.vscode-xml");
		if (this.hasGrammar || !xml)
			return;
		this.hasGrammar = true;
		const pattern = `**/${path.basename(this.folder)}/simulation/templates/**/*.xml`;
		(await xml.activate())?.addXMLFileAssociations?.([{ pattern, "systemId": path.join(this.folder, ".maniple/templates.rng") }]);
	}
}

module.exports = { OpenMod };
