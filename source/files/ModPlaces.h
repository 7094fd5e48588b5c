#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <vector>

namespace maniple
{

/// The mods of another program, which can be used from where it has installed them. It is an extension for
/// `GameNatives::AddExtension`.
struct ExternalMods
{
	/// Relative to each of the system's data folders.
	std::vector<std::filesystem::path> folders;

	/// The name of a folder beside the mods that has no `mod.json`, and holds an archive of its own name. Its files lie
	/// under each mod there that has no dependencies. Empty for none.
	std::string baseFolder;

	/// For the name of a mod that is missing: how to get it.
	std::map<std::string, std::string> installHints;
};

/// Where a mod's name is looked up: the bundled mods, then the user's, the system's, and those of other programs.
std::vector<std::filesystem::path> ListModFolders(
	const std::filesystem::path& bundledMods, std::span<const ExternalMods> external);

/// A folder with a `mod.json`, or a file that is named as a mod's archive is. Nothing is opened.
bool LooksLikeMod(const std::filesystem::path& path);

/// The entries of a folder that look like mods, sorted.
std::vector<std::filesystem::path> ListModsIn(const std::filesystem::path& folder);

/// The `ExternalMods::baseFolder` in `folder`, or an empty path.
std::filesystem::path FindBaseFolder(const std::filesystem::path& folder, std::span<const ExternalMods> external);

/// Whether an absolute path with no links is a mod, or lies in one and is not hidden. A save can name any path as its
/// mod, so the home folder and its like never count, whatever they hold.
bool IsPartOfMod(const std::filesystem::path& path, std::span<const ExternalMods> external);

} // namespace maniple
