#pragma once

#include "core/Log.h"
#include "tools/portable/TarArchive.h"

#include <vector>

namespace maniple
{

/// Adds the folder `licences`, for the engine and for these files of the system. Warns of a file that has no note.
void AddLicences(TarArchive& archive, const std::vector<std::filesystem::path>& files, const Log& log);

} // namespace maniple
