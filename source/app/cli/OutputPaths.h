#pragma once

#include "app/cli/Options.h"

#include <filesystem>

namespace maniple
{

/// A label for messages, such as "--save", and a path.
using NamedPath = std::pair<std::string, std::filesystem::path>;

/// Throws if an output cannot be written, or would overwrite another output, an input or a mod, or would replace a save
/// or a replay with another kind of file. Call it before any work is done.
void CheckOutputs(const std::vector<NamedPath>& outputs, const std::vector<NamedPath>& inputs);

/// The path of each option in `names` that is given, labelled with the option.
std::vector<NamedPath> PathsOf(const Options& options, const std::vector<std::string>& names);

} // namespace maniple
