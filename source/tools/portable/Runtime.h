#pragma once

#include "core/Log.h"
#include "tools/portable/TarArchive.h"

namespace maniple
{

/// Adds this program and its twin under a name, the script that starts them, their libraries and fonts, and the
/// licences of those. Returns the version of glibc that they need.
std::string AddRuntime(TarArchive& archive, const std::string& name, const Log& log);

} // namespace maniple
