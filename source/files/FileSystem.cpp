#include "files/FileSystem.h"

#include "core/Error.h"
#include "core/Text.h"
#include "files/PlainText.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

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
	std::map<const Entry*, std::string> texts; ///< Only of loose files, because an archive does not change.
	std::mutex mutex;
	std::unordered_map<const Entry*, Digest> digests; ///< Made on first use, under the mutex.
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
	built->entries = Index(built->mods);
	base = std::move(built);
}

std::vector<FileSystem::Entry> FileSystem::Index(const std::vector<Mod>& mods)
{
	const auto byPath = [](const Entry& a, const Entry& b) { return a.path < b.path; };
	std::vector<Entry> entries;
	for (const Mod& mod : mods)
		for (const auto& source : mod.sources)
		{
			std::vector<Entry> layer;
			for (std::string& path : source->List())
			{
				if (IsCompilerFile(path))
					continue;
				if (!path.ends_with(DeletedSuffix))
				{
					layer.push_back({std::move(path), &mod, source.get()});
					continue;
				}
				path.resize(path.size() - DeletedSuffix.size());
				// '0' follows '/', so this is all that lies in the folder.
				entries.erase(LowerBound(entries, path + "/"), LowerBound(entries, path + "0"));
				if (const auto file = LowerBound(entries, path); file != entries.end() && file->path == path)
					entries.erase(file);
			}
			std::sort(layer.begin(), layer.end(), byPath);
			std::vector<Entry> merged;
			merged.reserve(layer.size() + entries.size());
			std::set_union(std::move_iterator(layer.begin()), std::move_iterator(layer.end()),
				std::move_iterator(entries.begin()), std::move_iterator(entries.end()), std::back_inserter(merged),
				byPath);
			entries = std::move(merged);
		}
	CheckLetterCase(entries);
	return entries;
}

void FileSystem::CheckLetterCase(const std::vector<Entry>& entries)
{
	const auto placeOf = [](const Entry& entry) { return SourcePosition{(entry.mod->path / entry.path).string()}; };
	std::unordered_map<std::string, const Entry*> rules;
	for (const Entry& entry : entries)
	{
		if (const std::string corrected = CorrectLetterCase(entry.path); !corrected.empty())
			throw Error(placeOf(entry), "this file would never be loaded, because letter case matters; rename it to {}",
				corrected);
		if (!IsRuleFile(entry.path))
			continue;
		const Entry* twin = rules.try_emplace(ToLowerCase(entry.path), &entry).first->second;
		if (twin->mod == entry.mod)
			continue;
		// The mods lie in one vector in load order, so their addresses give that order.
		const Entry& earlier = twin->mod < entry.mod ? *twin : entry;
		throw Error(placeOf(twin->mod < entry.mod ? entry : *twin),
			"this does not replace {} of the mod {}, because letter case matters; give it that name, or quite another",
			earlier.path, earlier.mod->name);
	}
}

FileSystem FileSystem::With(const FileChanges& more) const
{
	auto joined = std::make_shared<FileChanges>(more);
	joined->insert(changes->begin(), changes->end());
	FileSystem result = *this;
	result.changes = std::move(joined);
	return result;
}

FileSystem FileSystem::Frozen() const
{
	auto rules = std::make_shared<FrozenRules>();
	for (const Entry& entry : base->entries)
		if (IsRuleFile(entry.path) && IsLoose(entry.source))
			rules->texts.emplace(&entry, ReadEntry(entry));
	FileSystem result = *this;
	result.frozen = std::move(rules);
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
	const std::vector<Entry> now = Index(base->mods);
	for (const Entry& entry : now)
	{
		if (!IsRuleFile(entry.path))
			continue;
		const Entry* old = Find(entry.path);
		if (old && old->source == entry.source && !IsLoose(entry.source) && !changes->contains(entry.path))
			continue;
		if (std::string text = NormaliseFile(entry.path, entry.source->Read(entry.path)); text != TryRead(entry.path))
			found.emplace(entry.path, std::move(text));
	}
	for (const std::string_view folder : RuleFolders)
		for (const std::string& path : List(folder, "", true))
			if (const auto entry = LowerBound(now, path);
				IsRuleFile(path) && (entry == now.end() || entry->path != path))
				found.emplace(path, std::nullopt);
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
	std::string text = NormaliseFile(entry.path, entry.source->Read(entry.path));
	if (tracked && !IsRuleFile(entry.path))
	{
		const std::scoped_lock lock(tracked->mutex);
		tracked->digests.emplace(entry.path, Digest::Of(text));
	}
	return text;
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
		return path.starts_with(folder) && path.ends_with(suffix) &&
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
	return entry ? entry->mod : nullptr;
}

Digest FileSystem::HashRules(const Mod& mod, bool ofMaps) const
{
	std::string listing;
	for (const Entry& entry : base->entries)
		if (entry.mod == &mod && IsRuleFile(entry.path) && entry.path.starts_with("maps/") == ofMaps)
			listing += fmt::format("{} {}\n", DigestEntry(entry).ToHex(), entry.path);
	return Digest::Of(listing);
}

} // namespace maniple
