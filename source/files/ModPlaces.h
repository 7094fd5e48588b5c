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

	/// The name of a folder of shared files, which lies beside the mods, has no `mod.json`, and holds `NAME.zip`. Each
	/// mod there that has no dependencies is layered over those files. Empty if the program has no such folder.
	std::string baseFolder;

	/// By the name of a mod: what to tell a user who lacks it.
	std::map<std::string, std::string> installHints;
};

/// The user's own folder of mods, which need not exist. Empty if there is no home folder.
std::filesystem::path FindUserModFolder();

/// Where a mod's name is looked up: the bundled mods, then the user's, the system's, and those of other programs.
std::vector<std::filesystem::path> ListModFolders(
	const std::filesystem::path& bundledMods, std::span<const ExternalMods> external);

/// A folder with a `mod.json`, or a file that is named as a mod's archive is. Nothing is opened.
bool LooksLikeMod(const std::filesystem::path& path);

/// The entries of a folder that look like mods, sorted.
std::vector<std::filesystem::path> ListModsIn(const std::filesystem::path& folder);

/// The `ExternalMods::baseFolder` in `folder`, or an empty path.
std::filesystem::path FindBaseFolder(const std::filesystem::path& folder, std::span<const ExternalMods> external);

/// Whether a canonical path is a mod, or lies in one and is not hidden. The sandbox lets such paths be read. A save can
/// name any path as its mod, so general folders such as the home folder never count, whatever they hold.
bool IsPartOfMod(const std::filesystem::path& path, std::span<const ExternalMods> external);

} // namespace maniple
