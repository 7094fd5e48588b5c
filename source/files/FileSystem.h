#pragma once

#include "core/Digest.h"
#include "files/FileNames.h"
#include "files/Mod.h"

#include <map>

namespace maniple
{

/// New text for some files, by path. No text means that the file is gone.
using FileChanges = std::map<std::string, std::optional<std::string>, std::less<>>;

using FileDigests = std::map<std::string, Digest, std::less<>>;

/// The files of some mods, layered into one tree. It never changes; copies are cheap.
class FileSystem
{
public:
	/// A later mod's file replaces an earlier mod's file whole, and its `X.DELETED` hides the earlier mods' file or
	/// folder `X`. Throws if a file would have no effect because of the letter case of its path.
	explicit FileSystem(std::vector<Mod> mods);

	/// A copy of the tree with some files replaced, added or removed.
	FileSystem With(const FileChanges& more) const;

	/// A copy that holds the loose rule files in memory, so that edits on disk no longer show in it.
	FileSystem Frozen() const;

	/// A copy that records which files other than rule files are read from it or from its copies.
	FileSystem Tracked() const;

	/// The files that a `Tracked` tree has recorded, each with the digest of what was read.
	FileDigests ListTracked() const;

	/// The digest of each rule file, with all that `With` has laid over the mods.
	FileDigests DigestRules() const;

	/// The rule files that differ on disk from this frozen tree, with their text on disk.
	FileChanges FindChangesOnDisk() const;

	const std::vector<Mod>& GetMods() const { return base->mods; }

	/// The length of a tick, from the last mod that sets `tickMs`.
	std::uint32_t GetTickMs() const;

	/// The mods' loose folders, whose files can change.
	std::vector<std::filesystem::path> ListFolders() const;

	/// All that `With` has laid over the mods.
	const FileChanges& GetChanges() const { return *changes; }

	bool Exists(std::string_view path) const;

	/// Throws if there is no such file. Text files come normalised, as `NormaliseFile` gives them.
	std::string Read(std::string_view path) const;
	std::optional<std::string> TryRead(std::string_view path) const;

	/// The full paths of the files in `folder` (which ends in `/`) whose names end in `suffix`, sorted by bytes.
	std::vector<std::string> List(std::string_view folder, std::string_view suffix, bool recursive) const;

	/// The mod that a file comes from; null for a file that only `With` added.
	const Mod* FindOwner(std::string_view path) const;

	/// Digests of one mod's rule files: `HashMod` covers those outside maps/, and `HashMapScripts` those in it. Neither
	/// includes the changes of `With`.
	Digest HashMod(const Mod& mod) const { return HashRules(mod, false); }
	Digest HashMapScripts(const Mod& mod) const { return HashRules(mod, true); }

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

	struct FrozenRules;
	struct TrackedReads;

	static std::vector<Entry> Index(const std::vector<Mod>& mods);
	static void CheckLetterCase(const std::vector<Entry>& entries);
	Digest HashRules(const Mod& mod, bool ofMaps) const;
	const Entry* Find(std::string_view path) const;
	std::string ReadEntry(const Entry& entry) const;
	Digest DigestEntry(const Entry& entry) const;

	std::shared_ptr<const Base> base;
	std::shared_ptr<const FileChanges> changes = std::make_shared<FileChanges>();
	std::shared_ptr<FrozenRules> frozen;
	std::shared_ptr<TrackedReads> tracked;
};

} // namespace maniple
