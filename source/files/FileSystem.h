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
	/// A later mod replaces an earlier one's file whole, and its `X.DELETED` hides their file or folder `X`.
	/// Throws if a file would miss its effect through the letter case of its path.
	explicit FileSystem(std::vector<Mod> mods);

	/// The same tree with some files replaced, added or removed.
	FileSystem With(const FileChanges& more) const;

	/// The same tree, holding the rule files of folders in memory, so that edits on disk no longer show in it.
	FileSystem Frozen() const;

	/// The same tree, which from now on notes the files other than rule files that are read from it or its copies.
	FileSystem Tracked() const;

	/// Those files of a tracked tree, each with the digest of what was read.
	FileDigests ListTracked() const;

	/// The digest of each rule file, with all that `With` has laid over the mods.
	FileDigests DigestRules() const;

	/// The rule files that differ on disk from this frozen tree, with their text on disk.
	FileChanges FindChangesOnDisk() const;

	const std::vector<Mod>& GetMods() const { return base->mods; }

	/// The last `tickMs` among the mods.
	std::uint32_t GetTickMs() const;

	/// The mods' loose folders, whose files can change.
	std::vector<std::filesystem::path> ListFolders() const;

	/// All that `With` has laid over the mods.
	const FileChanges& GetChanges() const { return *changes; }

	bool Exists(std::string_view path) const;

	/// Throws if there is no such file. Text comes in the one form of PlainText.h.
	std::string Read(std::string_view path) const;
	std::optional<std::string> TryRead(std::string_view path) const;

	/// The full paths of the files in `folder` (which ends in `/`) whose names end in `suffix`, sorted by bytes.
	std::vector<std::string> List(std::string_view folder, std::string_view suffix, bool recursive) const;

	/// The mod that a file comes from; null for a file that only `With` added.
	const Mod* FindOwner(std::string_view path) const;

	/// Digests of the rule files that one mod brings: those outside maps/, and those in it. `With` has no part in them.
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
