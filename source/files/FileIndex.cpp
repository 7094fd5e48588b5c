#include "files/FileIndex.h"

#include "core/Text.h"
#include "files/FileNames.h"
#include "files/LoadOrder.h"
#include "files/PatchNames.h"
#include "files/PlainText.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace maniple
{
namespace
{

/// Lays the mods over each other.
class Indexer
{
public:
	explicit Indexer(const std::vector<Mod>& loaded) : mods(loaded), graph(loaded)
	{
		for (const Mod& mod : mods)
			for (const auto& source : mod.sources)
				AddSource(mod, *source);
	}

	FileIndex Finish()
	{
		FileIndex index;
		index.entries.reserve(slots.size());
		std::vector<IndexedFile> patches;
		for (auto& [path, slot] : slots)
		{
			for (IndexedFile& loser : slot.losers)
				if (loser.mod != slot.top.mod)
					overrides.push_back({std::move(loser), slot.top});
			if (slot.top.source)
				index.entries.push_back(std::move(slot.top));
			std::ranges::move(slot.patches, std::back_inserter(patches));
		}
		std::ranges::sort(patches, {}, &IndexedFile::path);
		const auto files = std::ssize(index.entries);
		std::ranges::move(patches, std::back_inserter(index.entries));
		std::ranges::inplace_merge(index.entries, index.entries.begin() + files, {}, &IndexedFile::path);
		index.overrides = std::move(overrides);
		return index;
	}

private:
	/// All that the mods so far have done to one path.
	struct Slot
	{
		IndexedFile top; ///< The last file or deletion. It has no mod if there have only been patches.
		std::vector<IndexedFile> patches; ///< In load order.
		std::vector<IndexedFile> losers;
	};

	void AddSource(const Mod& mod, const FileSource& source)
	{
		std::vector<std::string> paths = source.List();
		std::erase_if(paths, &IsCompilerFile);
		std::ranges::sort(paths);
		// Deletions come first, so that they never hide a file that lies beside them.
		for (const std::string& path : paths)
			if (path.ends_with(DeletedSuffix))
				Delete(mod, path.substr(0, path.size() - DeletedSuffix.size()));
		for (std::string& path : paths)
			if (const std::optional<PatchName> patch = ParsePatchPath(path))
				AddPatch(mod, source, *patch);
			else if (!path.ends_with(DeletedSuffix))
			{
				Slot& slot = slots.try_emplace(slots.end(), path)->second;
				Replace(slot, {std::move(path), &mod, &source});
			}
	}

	void Replace(Slot& slot, IndexedFile entry)
	{
		if (slot.top.mod)
		{
			// The patches were written for the earlier file. A mod's own patches outlast its own loose files.
			const auto isStale = [&](const IndexedFile& patch) { return patch.mod != entry.mod || !entry.source; };
			std::ranges::copy_if(slot.patches, std::back_inserter(slot.losers), isStale);
			std::erase_if(slot.patches, isStale);
			slot.losers.push_back(std::move(slot.top));
		}
		slot.top = std::move(entry);
	}

	void Delete(const Mod& mod, const std::string& path)
	{
		const auto hide = [&](const std::string& file, Slot& slot) {
			if (slot.top.source)
				Replace(slot, {file, &mod});
		};
		// '0' follows '/', so this is all that lies in the folder.
		for (auto inner = slots.lower_bound(path + "/"), end = slots.lower_bound(path + "0"); inner != end; ++inner)
			hide(inner->first, inner->second);
		const std::optional<PatchName> patch = ParsePatchPath(path);
		const auto found = slots.find(patch ? patch->GetTarget() : path);
		if (found == slots.end())
			return;
		if (!patch)
			return hide(path, found->second);
		for (IndexedFile& dropped : std::exchange(found->second.patches, {}))
			overrides.push_back({std::move(dropped), {path, &mod}});
	}

	void AddPatch(const Mod& mod, const FileSource& source, const PatchName& name)
	{
		if (!name.condition.empty() && std::ranges::count(mods, name.condition, &Mod::name) == 0 &&
			std::ranges::count(mod.optionalDependencies, name.condition, &Dependency::name) > 0)
			return;
		Slot& slot = slots[name.GetTarget()];
		IndexedFile patch{MakePatchId(mod.name, name.path), &mod, &source};
		// To patch what an unrelated mod has deleted is a clash, and not a mistake of either.
		if (slot.top.mod && !slot.top.source && !graph.BuildsOn(mod, *slot.top.mod))
			return slot.losers.push_back(std::move(patch));
		for (auto own = slot.patches.rbegin(); own != slot.patches.rend() && own->mod == &mod; ++own)
			if (own->path == patch.path)
			{
				own->source = &source;
				return;
			}
		slot.patches.push_back(std::move(patch));
	}

	const std::vector<Mod>& mods;
	DependencyGraph graph;
	std::map<std::string, Slot> slots;
	std::vector<Override> overrides;
};

void CheckLetterCase(const std::vector<IndexedFile>& entries)
{
	const auto placeOf = [](const IndexedFile& entry) {
		return SourcePosition{(entry.mod->path / entry.path).string()};
	};
	std::unordered_map<std::string, const IndexedFile*> rules;
	for (const IndexedFile& entry : entries)
	{
		// A patch whose path has the wrong case has no target, which is reported.
		if (ParsePatchId(entry.path))
			continue;
		if (const std::string corrected = CorrectLetterCase(entry.path); !corrected.empty())
			throw Error(placeOf(entry), "this file would never be loaded, because letter case matters; rename it to {}",
				corrected);
		if (!IsRuleFile(entry.path))
			continue;
		const IndexedFile* twin = rules.try_emplace(ToLowerCase(entry.path), &entry).first->second;
		if (twin->mod == entry.mod)
			continue;
		// The mods lie in one vector in load order, so their addresses give that order.
		const IndexedFile& earlier = twin->mod < entry.mod ? *twin : entry;
		throw Error(placeOf(twin->mod < entry.mod ? entry : *twin),
			"this does not replace {} of the mod {}, because letter case matters; give it that name, or quite another",
			earlier.path, earlier.mod->name);
	}
}

} // namespace

std::string IndexedFile::GetPathInMod() const
{
	const std::optional<PatchName> patch = ParsePatchId(path);
	return patch ? std::string(patch->path) : path;
}

std::string IndexedFile::Read() const
{
	return NormaliseFile(path, source->Read(GetPathInMod()));
}

FileIndex IndexMods(const std::vector<Mod>& mods)
{
	FileIndex index = Indexer(mods).Finish();
	CheckLetterCase(index.entries);
	return index;
}

} // namespace maniple
