#pragma once

#include "simulation/World.h"

namespace maniple
{

struct CheckReport
{
	std::vector<Diagnostic> diagnostics; ///< Each once.
	std::size_t scripts = 0;
	std::size_t templates = 0;
	std::size_t dataFiles = 0;
	std::size_t maps = 0;

	std::size_t Count(Severity severity) const;
};

/// Loads the scripts, starts the system components, and checks every template, data file and map.
CheckReport CheckMods(ScriptEngine& engine, const NativeCatalog& natives, const FileSystem& files);

/// Throws for a fault in the changed files that loading does not meet, but that would end the match later.
void CheckReload(World& old, World& next, const FileChanges& changes);

} // namespace maniple
