#pragma once

#include "files/FileSystem.h"

namespace maniple
{

/// An error for each patch that cannot be meant as it stands: its target does not exist, or it lies under `optional/`
/// for a mod that is no dependency. The place of each is the patch's id.
std::vector<Diagnostic> FindPatchFaults(const FileSystem& files);

} // namespace maniple
