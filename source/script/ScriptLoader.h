#pragma once

#include "files/FileSystem.h"
#include "script/ModuleRules.h"
#include "script/Realm.h"

/// Loads the mods' scripts into a realm. A file with `import` or `export` at its top level is an ES module: it has a
/// scope of its own, whichever `ScriptScope` is asked for, and runs once in a realm, after the files that it imports.
/// Any other file is a classic script.
namespace maniple
{

/// Call it before the realm loads any file.
void SetModuleRules(Realm& realm, ModuleRules rules);
const ModuleRules& GetModuleRules(Realm& realm);

/// Runs a file of the mods. A classic script runs at each call, unless a module has imported it.
void RunScript(Realm& realm, const FileSystem& files, const std::string& path, ScriptScope scope);

/// As `RunScript`, for text that need not be in `files`. `path` names it, and decides what it may import.
void RunScriptText(
	Realm& realm, const FileSystem& files, const std::string& path, std::string_view text, ScriptScope scope);

/// Runs the scripts directly in a folder, in the order of their names.
void RunScriptFolder(Realm& realm, const FileSystem& files, std::string_view folder, ScriptScope scope);

/// What `import * as` gives for a module that has run. `undefined` for any other file.
ScriptValue GetExports(Realm& realm, const std::string& path);

/// Throws for a syntax error or a bad import in a script, or in a file that it imports. It runs nothing.
void CheckScript(Realm& realm, const FileSystem& files, const std::string& path);

/// Whether a file is an ES module. One with a syntax error is none.
bool IsModuleScript(Realm& realm, const FileSystem& files, const std::string& path);

/// The files that some scripts import, directly or through others, sorted. It runs nothing, and passes over what
/// `CheckScript` would report: a broken file imports nothing, and a file that may not be imported is still listed.
/// The files that `rules` append to a module count as imported.
std::vector<std::string> ListImports(
	ScriptEngine& engine, const FileSystem& files, std::vector<std::string> scripts, const ModuleRules& rules = {});

/// The path that a specifier names in the script `importer`, whether or not there is such a file. Empty if it leads out
/// of the mods.
std::string ResolveSpecifier(std::string_view importer, std::string_view specifier);

} // namespace maniple
