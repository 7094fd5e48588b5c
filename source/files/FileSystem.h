#pragma once

#include "core/Digest.h"
#include "files/FileIndex.h"
#include "files/FileNames.h"

#include <map>
#include <span>

namespace maniple
{

/// New text for some files, by path or by a patch's id. No text means that the file is gone.
using FileChanges = std::map<std::string, std::optional<std::string>, std::less<>>;

using FileDigests = std::map<std::string, Digest, std::less<>>;

/// By the path of a file: the ids of its patches, in the order in which they apply.
using PatchesByTarget = std::map<std::string, std::vector<std::string>, std::less<>>;

/// The files of some mods, layered into one tree. It never changes; copies are cheap. A patch is in no listing, but its
/// id (see PatchNames.h) can be used wherever a path can.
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

	/// The digest of each rule file and of each patch of one, with all that `With` has laid over the mods. A file with
	/// several patches has one more entry, for their order.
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

	/// Throws if there is no such file. Text files come normalised, as `NormaliseFile` gives them, and JSON comes with
	/// its patches applied. `TemplateLibrary` applies those of templates, because they act on inherited values.
	std::string Read(std::string_view path) const;
	std::optional<std::string> TryRead(std::string_view path) const;

	/// The text that the modder wrote, which is what `With` and `FindChangesOnDisk` deal in.
	std::optional<std::string> TryReadUnpatched(std::string_view path) const;

	const PatchesByTarget& GetPatches() const { return *patches; }
	std::span<const std::string> ListPatchesOf(std::string_view path) const;

	/// The path, and after it the ids of its patches, for an error that any of them may have caused.
	std::string NameWithPatches(std::string_view path) const;

	/// What has no effect because of another mod, without the changes of `With`.
	const std::vector<Override>& GetOverrides() const { return base->overrides; }

	/// The full paths of the files in `folder` (which ends in `/`) whose names end in `suffix`, sorted by bytes.
	std::vector<std::string> List(std::string_view folder, std::string_view suffix, bool recursive) const;

	/// The mod that a file comes from; null for a file, other than a patch, that only `With` added.
	const Mod* FindOwner(std::string_view path) const;

	/// Digests of one mod's rule files: `HashMod` covers those outside maps/, and `HashMapScripts` those in it. Neither
	/// includes the changes of `With`.
	Digest HashMod(const Mod& mod) const { return HashRules(mod, false); }
	Digest HashMapScripts(const Mod& mod) const { return HashRules(mod, true); }

private:
	using Entry = IndexedFile;

	struct Base
	{
		std::vector<Mod> mods;
		std::vector<Entry> entries; ///< Sorted by path.
		std::vector<Override> overrides;
		std::vector<std::vector<const Entry*>> entriesOfMods; ///< In the order of `mods`, and then by path.
		std::map<std::string, const Mod*, std::less<>> modsInIds; ///< By the name with which a patch's id starts.
	};

	struct PatchedTexts;
	struct FrozenRules;
	struct TrackedReads;

	void IndexPatches();
	std::string ApplyPatches(std::string_view path, std::string text) const;
	Digest HashRules(const Mod& mod, bool ofMaps) const;
	const Entry* Find(std::string_view path) const;
	std::string ReadEntry(const Entry& entry) const;
	Digest DigestEntry(const Entry& entry) const;

	std::shared_ptr<const Base> base;
	std::shared_ptr<const FileChanges> changes = std::make_shared<FileChanges>();
	std::shared_ptr<const PatchesByTarget> patches;
	std::shared_ptr<PatchedTexts> patched; ///< Only in a frozen tree.
	std::shared_ptr<FrozenRules> frozen;
	std::shared_ptr<TrackedReads> tracked;
};

} // namespace maniple
