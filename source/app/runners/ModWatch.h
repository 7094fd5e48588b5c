#pragma once

#include "app/cli/Options.h"
#include "app/cli/OutputPaths.h"
#include "files/FileSystem.h"

#include <functional>

namespace maniple
{

/// Runs an action on the mods of `--mod`, and returns its exit status. With `--watch`, it runs the action again after
/// each change to their files, until the process is asked to stop; an error then ends only that run. `outputs` are the
/// files that the action writes, which start no new run.
int RunOnMods(const Options& options, const std::function<int(const FileSystem&)>& action,
	const std::vector<NamedPath>& outputs = {});

} // namespace maniple
