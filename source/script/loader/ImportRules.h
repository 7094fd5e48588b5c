#pragma once

#include "files/FileSystem.h"
#include "script/ModuleRules.h"
#include "script/Realm.h"

/// Which files a script may import. The rules depend only on paths, mods and `ModuleRules`.
namespace maniple
{

/// The path of the file that a specifier names. Throws if there is none, or if the script at `where` may not import it.
std::string FindImportedFile(
	const FileSystem& files, const SourcePosition& where, const std::string& specifier, const ModuleRules& rules);

/// The scope that a classic script gets when it is imported: that which the scripts in its folder have.
ScriptScope ScopeOfImported(std::string_view path);

} // namespace maniple
