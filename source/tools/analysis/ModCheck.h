#pragma once

#include "simulation/World.h"

namespace maniple
{

struct CheckReport
{
	std::vector<Diagnostic> diagnostics; ///< With no duplicates.
	std::size_t scripts = 0;
	std::size_t templates = 0;
	std::size_t dataFiles = 0;
	std::size_t maps = 0;

	std::size_t Count(Severity severity) const;
};

/// Loads and reads the scripts, starts the system components, and checks every template, data file and map.
/// docs/guides/check.md lists what it finds.
CheckReport CheckMods(ScriptEngine& engine, const NativeCatalog& natives, const FileSystem& files);

} // namespace maniple
