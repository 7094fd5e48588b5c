#pragma once

#include "core/Log.h"
#include "files/Json.h"
#include "files/ModFinder.h"
#include "game/content/Manifest.h"

namespace maniple
{

/// How a save or a replay names a mod, so that it can be found again and checked for changes.
struct ModReference
{
	std::string name;
	std::string version;
	std::string location; ///< Its path, or its name if it was found by name.
	std::string hash; ///< Of its scripts, templates and data.
	std::string mapHash; ///< Of its maps' scripts. Empty in a file that does not have it.
};

std::vector<ModReference> ListModReferences(const FileSystem& files);

json::array ModReferencesToJson(const std::vector<ModReference>& references);

/// Throws `DamagedData`.
std::vector<ModReference> ModReferencesFromJson(const json::value& value);

/// Opens the mods that the save or replay `namedIn` refers to, frozen. Each of `overrides`, the words after `--mod`,
/// replaces the mod that has its name, or else is added.
FileSystem OpenReferencedMods(const ModFinder& places, const std::vector<ModReference>& references,
	const std::vector<std::string>& overrides, const std::filesystem::path& namedIn, const Log& log);

/// The names of the mods that differ between two lists, or are in only one of them.
std::vector<std::string> ListChangedMods(const std::vector<ModReference>& before, const std::vector<ModReference>& now);

/// Describes what has changed since a save or a replay was written: the mods, and on a second line their files. Empty
/// if nothing has. A file of format 2 has no manifest, so there the mods' hashes decide. `CompareContent` explains
/// `place` and `matters`.
std::string DescribeChanges(const std::vector<ModReference>& mods, const Manifest* manifest, std::string_view place,
	const FileSystem& now, const std::function<bool(std::string_view path)>& matters);

} // namespace maniple
