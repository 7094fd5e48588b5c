#pragma once

#include <filesystem>
#include <set>
#include <string>

/// The names of the add-ons that the user has enabled. They have a file of their own, which is read anew for each use,
/// so that the command line can change it while a window is open.
namespace maniple
{

std::filesystem::path EnabledModsFile();

/// Empty if there is no file. Throws for a damaged one, which is therefore never written over.
std::set<std::string> ReadEnabledMods();

void WriteEnabledMods(const std::set<std::string>& names);

} // namespace maniple
