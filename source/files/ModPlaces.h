#pragma once

#include <filesystem>
#include <vector>

namespace maniple
{

/// Where a mod's name is looked up: the bundled mods, then the user's, the system's, and those of an installed 0 A.D.
std::vector<std::filesystem::path> ListModFolders(const std::filesystem::path& bundledMods);

/// A folder with a `mod.json`, or a file that is named as a mod's archive is. Nothing is opened.
bool LooksLikeMod(const std::filesystem::path& path);

/// The entries of a folder that look like mods, sorted.
std::vector<std::filesystem::path> ListModsIn(const std::filesystem::path& folder);

/// 0 A.D. keeps its base files in a folder with no `mod.json`, beside the mods that rest on it. Gives the one in
/// `folder`, or an empty path.
std::filesystem::path FindBaseFolder(const std::filesystem::path& folder);

/// Whether an absolute path with no links is a mod, or lies in one and is not hidden. A save can name any path as its
/// mod, so the home folder and its like never count, whatever they hold.
bool IsPartOfMod(const std::filesystem::path& path);

} // namespace maniple
