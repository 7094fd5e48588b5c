#pragma once

#include "files/FileSystem.h"

namespace maniple
{

/// What `check` says of how the mods fit together: keys of mod.json that have no effect, patches that have no target or
/// cannot be read, files that only look like patches, and clashes.
std::vector<Diagnostic> CheckAddOns(const FileSystem& files);

} // namespace maniple
