#pragma once

#include "core/Log.h"
#include "tools/portable/TarArchive.h"

namespace maniple
{

/// Adds this program as `name` and its windowed version as `name-window`, with the script that launches them, their
/// libraries and fonts, and the licences. Returns the version of glibc that the programs need.
std::string AddRuntime(TarArchive& archive, const std::string& name, const Log& log);

} // namespace maniple
