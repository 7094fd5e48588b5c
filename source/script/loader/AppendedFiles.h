#pragma once

#include "files/FileSystem.h"
#include "script/engine/Internals.h"

/// The files whose text `ModuleRules::findAppendTarget` joins to a module.
namespace maniple
{

/// In the order in which they are joined.
std::vector<std::string> ListAppended(const FileSystem& files, const ModuleRules& rules, const std::string& path);

/// A module's text with its appended files. From then on, an error in one of those shows that file's own name and line.
std::string JoinAppended(
	const RealmScope& scope, const FileSystem& files, const std::string& path, std::string_view text);

} // namespace maniple
