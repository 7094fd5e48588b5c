#pragma once

#include "files/ModFinder.h"
#include "simulation/World.h"

/// What `maniple new` writes: a copy of one of data/starters, under the new mod's name.
namespace maniple
{

struct StartedMod
{
	std::filesystem::path folder;
	std::vector<std::string> files; ///< The files written, apart from those in .maniple/.
	std::string basePath; ///< The path of the extended mod, if its name does not find it; otherwise empty.
};

enum class StarterLanguage
{
	JavaScript,
	TypeScript ///< The sources go in src/, and come with what `tsc` makes of them.
};

/// The name of the mod that would be written into a folder.
std::string NameModAt(const std::filesystem::path& folder);

/// Whether a name is fit for files, classes and commands: a letter, then letters, digits, `-` and `_`.
bool IsPlainModName(std::string_view name);

/// Writes the new mod. The folder must be new or empty, and is left so if this throws. `base` is the mod to extend.
/// With none, `game` names the folder of data/starters to copy.
StartedMod StartMod(const WorldSetup& setup, const ModFinder& finder, const std::filesystem::path& data,
	const std::filesystem::path& folder, const std::optional<std::string>& base,
	StarterLanguage language = StarterLanguage::JavaScript, const char* game = "game");

} // namespace maniple
