#include "files/FileSystem.h"

#include "core/Error.h"
#include "core/Text.h"
#include "files/JsonPatch.h"
#include "files/PatchNames.h"
#include "files/PlainText.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace maniple
{
namespace
{

template<class Entries>
auto LowerBound(Entries& entries, std::string_view path)
{
	return std::partition_point(entries.begin(), entries.end(), [&](const auto& entry) { return entry.path < path; });
}

bool IsLoose(const FileSource* source)
{
	return !source->GetFolder().empty();
}

} // namespace

struct FileSystem::FrozenRules
{
	std::unordered_map<const Entry*, std::string> texts; ///< Only of loose files, because an archive does not change.
	std::mutex mutex;
	std::unordered_map<const Entry*, Digest> digests; ///< Made on first use, under the mutex.
};

struct FileSystem::PatchedTexts
{
	std::mutex mutex;
	std::map<std::string, std::string, std::less<>> texts; ///< Of the JSON rule files that have been read.
};

struct FileSystem::TrackedReads
{
	std::mutex mutex;
	FileDigests digests;
};

FileSystem::FileSystem(std::vector<Mod> mods)
{
	auto built = std::make_shared<Base>();
	built->mods = std::move(mods);
	FileIndex index = IndexMods(built->mods);
	built->entries = std::move(index.entries);
	built->overrides = std::move(index.overrides);
	built->entriesOfMods.resize(built->mods.size());
	for (const Entry& entry : built->entries)
		built->entriesOfMods[static_cast<std::size_t>(entry.mod - built->mods.data())].push_back(&entry);
	for (const Mod& mod : built->mods)
		built->modsInIds.emplace(EscapeModName(mod.name), &mod);
	base = std::move(built);
	IndexPatches();
}

void FileSystem::IndexPatches()
{
	// By mod. A patch that a save or a host brings for a mod that is not loaded comes after all the others.
	std::vector<std::vector<std::string_view>> ids(base->mods.size() + 1);
	const auto add = [&](std::string_view id, const Mod* owner) {
		ids[owner ? static_cast<std::size_t>(owner - base->mods.data()) : base->mods.size()].push_back(id);
	};
	for (const Entry& entry : base->entries)
		if (ParsePatchId(entry.path) && !changes->contains(entry.path))
			add(entry.path, entry.mod);
	for (const auto& [path, text] : *changes)
		if (text && ParsePatchId(path))
			add(path, FindOwner(path));

	auto byTarget = std::make_shared<PatchesByTarget>();
	for (std::vector<std::string_view>& ofMod : ids)
	{
		std::ranges::sort(ofMod);
		// A mod's patches for optional dependencies follow its other ones.
		for (const bool isConditional : {false, true})
			for (const std::string_view id : ofMod)
				if (const PatchName name = ParsePatchId(id).value(); name.condition.empty() != isConditional)
					(*byTarget)[name.GetTarget()].emplace_back(id);
	}
	patches = std::move(byTarget);
}

FileSystem FileSystem::With(const FileChanges& more) const
{
	auto joined = std::make_shared<FileChanges>(more);
	joined->insert(changes->begin(), changes->end());
	FileSystem result = *this;
	result.changes = std::move(joined);
	if (std::ranges::any_of(more, [](const auto& change) { return ParsePatchId(change.first).has_value(); }))
		result.IndexPatches();
	if (patched)
		result.patched = std::make_shared<PatchedTexts>();
	return result;
}

FileSystem FileSystem::Frozen() const
{
	auto rules = std::make_shared<FrozenRules>();
	rules->texts.reserve(base->entries.size());
	for (const std::vector<const Entry*>& ofMod : base->entriesOfMods)
	{
		std::unique_ptr<FileReader> reader;
		const FileSource* source = nullptr;
		for (const Entry* entry : ofMod)
		{
			if (!IsRuleFile(entry->path) || !IsLoose(entry->source))
				continue;
			if (std::exchange(source, entry->source) != entry->source)
				reader = source->OpenReader();
			rules->texts.emplace(
				entry, frozen ? ReadEntry(*entry) : NormaliseFile(entry->path, reader->Read(entry->GetPathInMod())));
		}
	}
	FileSystem result = *this;
	result.frozen = std::move(rules);
	result.patched = std::make_shared<PatchedTexts>();
	return result;
}

FileSystem FileSystem::Tracked() const
{
	FileSystem result = *this;
	result.tracked = std::make_shared<TrackedReads>();
	return result;
}

FileDigests FileSystem::ListTracked() const
{
	const std::scoped_lock lock(tracked->mutex);
	return tracked->digests;
}

FileDigests FileSystem::DigestRules() const
{
	FileDigests digests;
	for (const Entry& entry : base->entries)
		if (IsRuleFile(entry.path) && !changes->contains(entry.path))
			digests.emplace_hint(digests.end(), entry.path, DigestEntry(entry));
	for (const auto& [path, text] : *changes)
		if (text && IsRuleFile(path))
			digests.emplace(path, Digest::Of(*text));
	for (const auto& [target, ids] : *patches)
		if (ids.size() > 1 && IsRuleFile(target))
			digests.emplace(target + " (the order of its patches)", Digest::Of(Join(ids, "\n")));
	return digests;
}

std::uint32_t FileSystem::GetTickMs() const
{
	std::uint32_t length = 200;
	for (const Mod& mod : base->mods)
		length = mod.tickMs.value_or(length);
	return length;
}

FileChanges FileSystem::FindChangesOnDisk() const
{
	FileChanges found;
	const std::vector<Entry> now = IndexMods(base->mods).entries;
	for (const Entry& entry : now)
	{
		if (!IsRuleFile(entry.path))
			continue;
		const Entry* old = Find(entry.path);
		if (old && old->source == entry.source && !IsLoose(entry.source) && !changes->contains(entry.path))
			continue;
		if (std::string text = entry.Read(); text != TryReadUnpatched(entry.path))
			found.emplace(entry.path, std::move(text));
	}
	const auto noteIfGone = [&](const std::string& path) {
		if (const auto entry = LowerBound(now, path); IsRuleFile(path) && (entry == now.end() || entry->path != path))
			found.emplace(path, std::nullopt);
	};
	std::ranges::for_each(List("", "", true), noteIfGone);
	for (const auto& [target, ids] : *patches)
		std::ranges::for_each(ids, noteIfGone);
	return found;
}

std::vector<std::filesystem::path> FileSystem::ListFolders() const
{
	std::vector<std::filesystem::path> folders;
	for (const Mod& mod : base->mods)
		for (const auto& source : mod.sources)
			if (IsLoose(source.get()))
				folders.push_back(source->GetFolder());
	return folders;
}

const FileSystem::Entry* FileSystem::Find(std::string_view path) const
{
	const auto entry = LowerBound(base->entries, path);
	if (entry != base->entries.end() && entry->path == path)
		return &*entry;
	// A script that was written on macOS may spell an accent as that system does.
	const std::string composed = ComposeAccents(std::string(path));
	return composed == path ? nullptr : Find(composed);
}

std::string FileSystem::ReadEntry(const Entry& entry) const
{
	if (frozen && frozen->texts.contains(&entry))
		return frozen->texts.at(&entry);
	return entry.Read();
}

Digest FileSystem::DigestEntry(const Entry& entry) const
{
	if (!frozen)
		return Digest::Of(ReadEntry(entry));
	const std::scoped_lock lock(frozen->mutex);
	const auto known = frozen->digests.find(&entry);
	return known != frozen->digests.end() ? known->second : frozen->digests[&entry] = Digest::Of(ReadEntry(entry));
}

bool FileSystem::Exists(std::string_view path) const
{
	const auto change = changes->find(path);
	return change != changes->end() ? change->second.has_value() : Find(path) != nullptr;
}

std::optional<std::string> FileSystem::TryRead(std::string_view path) const
{
	std::optional<std::string> text = TryReadUnpatched(path);
	if (text && path.ends_with(".json") && patches->contains(path))
		text = ApplyPatches(path, std::move(*text));
	// The digest of the patched text stands for the patches too.
	if (const Entry* entry = text && tracked && !IsRuleFile(path) && !changes->contains(path) ? Find(path) : nullptr)
	{
		const std::scoped_lock lock(tracked->mutex);
		tracked->digests.emplace(entry->path, Digest::Of(text.value()));
	}
	return text;
}

std::string FileSystem::ApplyPatches(std::string_view path, std::string text) const
{
	const auto apply = [&] {
		std::vector<NamedText> texts;
		for (const std::string& id : ListPatchesOf(path))
			texts.push_back({id, TryReadUnpatched(id).value()});
		return ApplyMergePatches({std::string(path), std::move(text)}, texts);
	};
	if (!patched || !IsRuleFile(path))
		return apply();
	const std::scoped_lock lock(patched->mutex);
	const auto known = patched->texts.find(path);
	return known != patched->texts.end() ? known->second : patched->texts.emplace(path, apply()).first->second;
}

std::span<const std::string> FileSystem::ListPatchesOf(std::string_view path) const
{
	const auto found = patches->find(path);
	return found == patches->end() ? std::span<const std::string>() : found->second;
}

std::string FileSystem::NameWithPatches(std::string_view path) const
{
	const auto found = patches->find(path);
	return found == patches->end() ? std::string(path) : fmt::format("{} (with {})", path, Join(found->second, ", "));
}

std::optional<std::string> FileSystem::TryReadUnpatched(std::string_view path) const
{
	if (const auto change = changes->find(path); change != changes->end())
		return change->second;
	const Entry* entry = Find(path);
	return entry ? std::optional(ReadEntry(*entry)) : std::nullopt;
}

std::string FileSystem::Read(std::string_view path) const
{
	if (std::optional<std::string> text = TryRead(path))
		return std::move(*text);
	throw Error("no loaded mod has the file {}", path);
}

std::vector<std::string> FileSystem::List(std::string_view folder, std::string_view suffix, bool recursive) const
{
	const auto wanted = [&](std::string_view path) {
		return path.starts_with(folder) && path.ends_with(suffix) && !ParsePatchId(path) &&
			(recursive || path.find('/', folder.size()) == std::string_view::npos);
	};
	std::vector<std::string> paths;
	for (auto entry = LowerBound(base->entries, folder);
		 entry != base->entries.end() && entry->path.starts_with(folder); ++entry)
		if (wanted(entry->path) && !changes->contains(entry->path))
			paths.push_back(entry->path);
	const auto unchanged = static_cast<std::ptrdiff_t>(paths.size());
	for (const auto& [path, text] : *changes)
		if (text && wanted(path))
			paths.push_back(path);
	std::inplace_merge(paths.begin(), paths.begin() + unchanged, paths.end());
	return paths;
}

const Mod* FileSystem::FindOwner(std::string_view path) const
{
	const Entry* entry = Find(path);
	if (const std::optional<PatchName> patch = entry ? std::nullopt : ParsePatchId(path))
		if (const auto owner = base->modsInIds.find(patch->mod); owner != base->modsInIds.end())
			return owner->second;
	return entry ? entry->mod : nullptr;
}

Digest FileSystem::HashRules(const Mod& mod, bool ofMaps) const
{
	std::string listing;
	for (const Entry* entry : base->entriesOfMods.at(static_cast<std::size_t>(&mod - base->mods.data())))
		if (IsRuleFile(entry->path) && entry->path.starts_with("maps/") == ofMaps)
			listing += fmt::format("{} {}\n", DigestEntry(*entry).ToHex(), entry->path);
	return Digest::Of(listing);
}

} // namespace maniple
