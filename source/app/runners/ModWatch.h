#pragma once

#include "app/cli/Options.h"
#include "app/cli/OutputPaths.h"
#include "files/FileSystem.h"

#include <functional>

namespace maniple
{

/// Runs an action on the mods of `--mod`, and gives its status. With `--watch` it runs it again after each change to
/// their files, until the process is asked to stop; an error then ends only that round. `outputs` are the action's own
/// files.
int RunOnMods(const Options& options, const std::function<int(const FileSystem&)>& action,
	const std::vector<NamedPath>& outputs = {});

} // namespace maniple
