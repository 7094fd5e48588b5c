#pragma once

#include "core/Log.h"
#include "files/Json.h"
#include "files/ModFinder.h"
#include "game/content/Manifest.h"

namespace maniple
{

/// How a save or a replay names a mod.
struct ModStamp
{
	std::string name;
	std::string version;
	std::string location;
	std::string hash; ///< Of its scripts, templates and data.
	std::string mapHash; ///< Of its maps' scripts. Empty in a file that does not have it.
};

std::vector<ModStamp> StampMods(const FileSystem& files);

json::array StampsToJson(const std::vector<ModStamp>& stamps);

/// Throws `DamagedData`.
std::vector<ModStamp> StampsFromJson(const json::value& value);

/// Opens the mods that a file names. Each of `overrides`, the words after `--mod`, takes the place of the mod with its
/// name, or else is added.
FileSystem FindStampedMods(const ModFinder& finder, const std::vector<ModStamp>& stamps,
	const std::vector<std::string>& overrides, const std::filesystem::path& namedIn, const Log& log);

/// The names of the mods that differ, or are on one side only.
std::vector<std::string> ListChangedMods(const std::vector<ModStamp>& before, const std::vector<ModStamp>& now);

/// What has changed since a save or a replay was written: the mods, and on a second line their files. Empty if nothing
/// has. A file of format 2 has no manifest, so there the mods' hashes decide. The rest is as for `CompareContent`.
std::string DescribeChanges(const std::vector<ModStamp>& mods, const Manifest* manifest, std::string_view place,
	const FileSystem& now, const std::function<bool(std::string_view path)>& matters);

} // namespace maniple
