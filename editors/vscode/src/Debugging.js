"use strict";

const vscode = require("vscode");
const { LAUNCHES, completeLaunch, listAdapterWords } = require("./Launch");
const { findEditedMod, modsOf, requireProgram, showFailure } = require("./Workspace");

/** @type {vscode.DebugConfigurationProvider} */
const configurations = {
	"provideDebugConfigurations": folder => findEditedMod(folder) ? Object.values(LAUNCHES) : [],

	resolveDebugConfiguration(folder, given)
	{
		try
		{
			const mod = findEditedMod(folder);
			const launch = completeLaunch(given, mod ? modsOf(mod) : undefined, folder?.uri.fsPath);
			// Looked for now, because a failure here can offer the setting.
			if (launch.port === undefined)
				requireProgram(folder?.uri.fsPath ?? mod ?? "/");
			return launch;
		}
		catch (error)
		{
			showFailure(error);
			return undefined;
		}
	}
};

/** @type {vscode.DebugAdapterDescriptorFactory} */
const adapters = {
	createDebugAdapterDescriptor({ configuration, workspaceFolder })
	{
		if (configuration.port !== undefined)
			return new vscode.DebugAdapterServer(configuration.port, "127.0.0.1");
		const program = requireProgram(workspaceFolder?.uri.fsPath ?? configuration.cwd ?? "/");
		return new vscode.DebugAdapterExecutable(program, listAdapterWords(configuration), { "cwd": configuration.cwd });
	}
};

/** @param {vscode.DebugConfiguration} launch */
function startDebugging(launch)
{
	const mod = findEditedMod();
	return vscode.debug.startDebugging(mod ? vscode.workspace.getWorkspaceFolder(vscode.Uri.file(mod)) : undefined, { ...launch });
}

/** @returns {vscode.Disposable[]} */
function registerDebugging()
{
	const { provideDebugConfigurations } = configurations;
	return [
		vscode.debug.registerDebugConfigurationProvider("maniple", configurations),
		vscode.debug.registerDebugConfigurationProvider("maniple", { provideDebugConfigurations },
			vscode.DebugConfigurationProviderTriggerKind.Dynamic),
		vscode.debug.registerDebugAdapterDescriptorFactory("maniple", adapters),
		vscode.commands.registerCommand("maniple.debug", () => startDebugging(LAUNCHES.game)),
		vscode.commands.registerCommand("maniple.debugWindow", () => startDebugging(LAUNCHES.window)),
		vscode.commands.registerCommand("maniple.debugTests", () => startDebugging(LAUNCHES.tests))
	];
}

module.exports = { registerDebugging };
