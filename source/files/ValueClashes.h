#pragma once

#include "files/LoadOrder.h"
#include "files/ModClashes.h"

namespace maniple
{

/// The clashes over single values of the patched file `target`: between two patches, or between a patch and a mod that
/// replaced the file. Throws if one of the files cannot be read.
std::vector<ModClash> FindValueClashes(
	const FileSystem& files, const DependencyGraph& graph, const std::string& target);

} // namespace maniple
