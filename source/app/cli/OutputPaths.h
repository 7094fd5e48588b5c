#pragma once

#include "app/cli/Options.h"

#include <filesystem>

namespace maniple
{

/// Throws, before any work is done, if an output cannot be written, or would overwrite another output, an input, a
/// mod, or a save or a replay with something else. Each is a label for messages and a path.
using NamedPath = std::pair<std::string, std::filesystem::path>;
void CheckOutputs(const std::vector<NamedPath>& outputs, const std::vector<NamedPath>& inputs);

/// Those of the options that are given.
std::vector<NamedPath> PathsOf(const Options& options, const std::vector<std::string>& names);

} // namespace maniple
