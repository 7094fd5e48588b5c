#pragma once

#include "files/Mod.h"

namespace maniple
{

/// A mod's file or patch.
struct IndexedFile
{
	std::string path; ///< For a patch, its id.
	const Mod* mod = nullptr;
	const FileSource* source = nullptr; ///< Null for a `.DELETED` file, whose `path` is the file that it hides.

	std::string GetPathInMod() const;

	/// The text from the disk, as `NormaliseFile` gives it.
	std::string Read() const;
};

/// A file, patch or deletion that has no effect because of another mod's file or deletion.
struct Override
{
	IndexedFile loser;
	IndexedFile winner;
};

/// Which file of some mods stands at each path, by the rules in docs/guides/add-ons.md.
struct FileIndex
{
	std::vector<IndexedFile> entries; ///< The files and patches that are in effect, sorted by path.
	std::vector<Override> overrides; ///< In the order in which they came about.
};

/// The result points into `mods`, which are in load order. Throws if a file would have no effect because of the letter
/// case of its path.
FileIndex IndexMods(const std::vector<Mod>& mods);

} // namespace maniple
