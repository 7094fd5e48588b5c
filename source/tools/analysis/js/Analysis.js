/* exported main */

// The files of this folder are joined into one script, which runs in a realm beside that of the mods.

/**
 * @param {{ unknownHandlers: Parameters<typeof checkHandlers>[1], unloaded: string[] }} load - What went wrong as scripts loaded.
 * @returns {object} The faults of the scripts, and what they ask of the templates.
 */
function check({ unknownHandlers, unloaded })
{
	const program = new Program();
	checkHandlers(program, unknownHandlers);
	checkNames(program, program.files.AddImporters(unloaded).map(path => host.Read(path)));
	checkImports();
	checkClocksAndLocales(program);
	checkUnsavableState(program);
	checkFiles(program);
	checkInterfaceScripts(unloaded.length === 0);
	const fields = [...listDeclaredFields(), ...checkSpawns(program)];
	const needs = unloaded.length === 0 ? findNeeds(program) : [];
	return { "findings": findings.splice(0), fields, needs };
}

/** @returns {object} What C++ calls. */
function main()
{
	return { check, writeEngineDeclarations, writeModDeclarations, writeTemplateGrammar, writeApiManual, writeApiDeclarations, writeInterfaceManual };
}
