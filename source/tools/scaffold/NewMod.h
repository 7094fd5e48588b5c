#pragma once

#include "files/ModFinder.h"
#include "simulation/World.h"

/// What `maniple new` writes: a copy of one of data/starters, under the new mod's name.
namespace maniple
{

struct StartedMod
{
	std::filesystem::path folder;
	std::vector<std::string> files; ///< Without those that `maniple types` keeps up to date.
	std::string basePath; ///< Of the extended mod, if it is not found by its name and so needs a `--mod` of its own.
};

/// The name of the mod that would be written into a folder.
std::string NameModAt(const std::filesystem::path& folder);

/// Whether a name will do for files, classes and commands alike.
bool IsPlainModName(std::string_view name);

/// The folder must be new or empty. If this throws, it leaves nothing in it. `base` is the mod to extend.
StartedMod StartMod(const WorldSetup& setup, const ModFinder& finder, const std::filesystem::path& data,
	const std::filesystem::path& folder, const std::optional<std::string>& base);

} // namespace maniple
