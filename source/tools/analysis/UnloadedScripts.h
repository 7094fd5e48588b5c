#pragma once

#include "core/Log.h"
#include "script/ScriptLoader.h"

namespace maniple
{

/// Warns of each script that nothing would ever load: no folder's rule, no import, and no map or library that names it.
/// `mapSettings` holds the settings of all maps, as text. Imports are followed by the module rules of `realm`.
void CheckUnloadedScripts(Realm& realm, const FileSystem& files, const std::string& mapSettings, const Log& log);

} // namespace maniple
