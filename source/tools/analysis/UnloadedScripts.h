#pragma once

#include "core/Log.h"
#include "files/FileSystem.h"

namespace maniple
{

/// Gives the paths of the files that a script imports.
using ImportLister = std::function<std::vector<std::string>(const std::string& path)>;

/// Warns of each script that nothing would ever load: no folder's rule, no import, and no map or library that names it.
/// `mapSettings` holds the settings of all maps, as text.
void CheckUnloadedScripts(
	const FileSystem& files, const std::string& mapSettings, const ImportLister& listImports, const Log& log);

} // namespace maniple
