#pragma once

#include "core/Digest.h"
#include "files/Mod.h"

#include <map>

namespace maniple
{

/// New text for some files, by path. No text means that the file is gone.
using FileChanges = std::map<std::string, std::optional<std::string>, std::less<>>;

/// The files of some mods, layered into one tree. It never changes; copies are cheap.
class FileSystem
{
public:
	/// A later mod replaces an earlier one's file whole, and its `X.DELETED` hides their file or folder `X`.
	explicit FileSystem(std::vector<Mod> mods);

	/// The same tree with some files replaced, added or removed.
	FileSystem With(const FileChanges& more) const;

	/// The same tree, holding the rule files of folders in memory, so that edits on disk no longer show in it.
	FileSystem Frozen() const;

	/// The rule files that differ on disk from this frozen tree, with their text on disk.
	FileChanges FindChangesOnDisk() const;

	const std::vector<Mod>& GetMods() const { return base->mods; }

	/// The mods' loose folders, whose files can change.
	std::vector<std::filesystem::path> ListFolders() const;

	/// All that `With` has laid over the mods.
	const FileChanges& GetChanges() const { return *changes; }

	bool Exists(std::string_view path) const;

	/// Throws if there is no such file.
	std::string Read(std::string_view path) const;
	std::optional<std::string> TryRead(std::string_view path) const;

	/// The full paths of the files in `folder` (which ends in `/`) whose names end in `suffix`, sorted by bytes.
	std::vector<std::string> List(std::string_view folder, std::string_view suffix, bool recursive) const;

	/// The mod that a file comes from; null for a file that only `With` added.
	const Mod* FindOwner(std::string_view path) const;

	/// A digest of the rule files that one mod brings, whatever their line endings. `With` has no part in it.
	Digest HashMod(const Mod& mod) const;

private:
	struct Entry
	{
		std::string path;
		const Mod* mod = nullptr;
		const FileSource* source = nullptr;
	};

	struct Base
	{
		std::vector<Mod> mods;
		std::vector<Entry> entries; ///< Sorted by path.
	};

	static std::vector<Entry> Index(const std::vector<Mod>& mods);
	const Entry* Find(std::string_view path) const;
	std::string ReadEntry(const Entry& entry) const;

	std::shared_ptr<const Base> base;
	std::shared_ptr<const FileChanges> changes = std::make_shared<FileChanges>();
	std::shared_ptr<const std::map<const Entry*, std::string>> frozen;
};

/// Whether a path is a script, template or data file that the simulation can read.
bool IsRuleFile(std::string_view path);

} // namespace maniple
