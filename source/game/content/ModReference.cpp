#include "game/content/ModReference.h"

#include "core/Text.h"
#include "files/ModPlaces.h"

#include <algorithm>

namespace maniple
{
namespace
{

/// Looks for a mod at its recorded location, then beside the file `namedIn`, then by name. Gives a word for `--mod`.
std::optional<std::string> LocateMod(
	const ModFinder& finder, const ModReference& reference, const std::filesystem::path& namedIn)
{
	const std::filesystem::path beside =
		std::filesystem::absolute(namedIn).parent_path() / std::filesystem::path(reference.location).filename();
	for (const std::string& word : {reference.location, beside.string(), reference.name})
	{
		try
		{
			if (finder.Find(word).name == reference.name)
				return word;
		}
		catch (const Error&)
		{
			continue;
		}
	}
	return std::nullopt;
}

bool HaveSameHashes(const ModReference& a, const ModReference& b)
{
	return a.hash == b.hash && (a.mapHash == b.mapHash || a.mapHash.empty() || b.mapHash.empty());
}

} // namespace

std::vector<ModReference> ListModReferences(const FileSystem& files)
{
	std::vector<ModReference> references;
	for (const Mod& mod : files.GetMods())
		references.push_back(
			{mod.name, mod.version, mod.location, files.HashMod(mod).ToHex(), files.HashMapScripts(mod).ToHex()});
	return references;
}

json::array ModReferencesToJson(const std::vector<ModReference>& references)
{
	json::array list;
	for (const auto& [name, version, location, hash, mapHash] : references)
		list.push_back(
			{{"name", name}, {"version", version}, {"location", location}, {"hash", hash}, {"mapHash", mapHash}});
	return list;
}

std::vector<ModReference> ModReferencesFromJson(const json::value& value)
{
	if (!value.is_array())
		throw DamagedData("the list of mods is missing");
	std::vector<ModReference> references;
	for (const json::value& entry : value.get_array())
	{
		const auto read = [&](const char* key) {
			const json::value* field = entry.is_object() ? entry.get_object().if_contains(key) : nullptr;
			if (!field || !field->is_string())
				throw DamagedData(fmt::format("a mod has no {}", key));
			return std::string(field->get_string());
		};
		references.push_back({read("name"), read("version"), read("location"), read("hash")});
		if (entry.get_object().contains("mapHash"))
			references.back().mapHash = read("mapHash");
	}
	return references;
}

FileSystem OpenReferencedMods(const ModFinder& places, const std::vector<ModReference>& references,
	const std::vector<std::string>& overrides, const std::filesystem::path& namedIn, const Log& log)
{
	const ModFinder finder = places.Cached();
	std::vector<std::string> words(references.size());
	for (const std::string& word : overrides)
	{
		const auto replaced = std::ranges::find(references, finder.Find(word).name, &ModReference::name);
		if (replaced == references.end())
			words.push_back(word);
		else
			words[static_cast<std::size_t>(replaced - references.begin())] = word;
	}
	std::vector<std::string> missing;
	for (std::size_t i = 0; i < references.size(); ++i)
	{
		if (words[i].empty())
			words[i] = LocateMod(finder, references[i], namedIn).value_or("");
		if (!words[i].empty())
			continue;
		const ModReference& lost = references[i];
		missing.push_back(fmt::format("{} {}{}", lost.name, lost.version,
			lost.location == lost.name ? "" : fmt::format(" (it was at {})", lost.location)));
		// If the mod is still there, `Find` throws the true cause, such as the sandbox's refusal.
		if (words.size() == references.size() && LooksLikeMod(lost.location))
			finder.Find(lost.location);
	}
	if (!missing.empty())
	{
		const bool isOne = missing.size() == 1;
		const std::string problem = fmt::format(
			"{} missing: {}", isOne ? "a mod is" : fmt::format("{} mods are", missing.size()), Join(missing, ", "));
		if (words.size() == references.size())
			throw Error(
				{namedIn.string()}, "{}; install {}, or say where it is with --mod", problem, isOne ? "it" : "each");
		log.Warn({namedIn.string()}, problem + "; going on with the mods given");
	}
	std::erase(words, "");
	return FileSystem(finder.Resolve(words)).Frozen();
}

std::vector<std::string> ListChangedMods(const std::vector<ModReference>& before, const std::vector<ModReference>& now)
{
	std::vector<std::string> changed;
	for (const auto& [side, other] : {std::pair(&before, &now), std::pair(&now, &before)})
		for (const ModReference& reference : *side)
			if (const auto counterpart = std::ranges::find(*other, reference.name, &ModReference::name);
				counterpart == other->end())
				changed.push_back(fmt::format("{} ({})", reference.name, side == &before ? "gone" : "new"));
			else if (side == &before && !HaveSameHashes(*counterpart, reference))
				changed.push_back(counterpart->version == reference.version
						? reference.name
						: fmt::format("{} (from {} to {})", reference.name, reference.version, counterpart->version));
	return changed;
}

std::string DescribeChanges(const std::vector<ModReference>& mods, const Manifest* manifest, std::string_view place,
	const FileSystem& now, const std::function<bool(std::string_view path)>& matters)
{
	const std::string files = manifest ? CompareContent(*manifest, place, now, matters) : "";
	if (manifest && files.empty())
		return {};
	const std::string names = Join(ListChangedMods(mods, ListModReferences(now)), ", ");
	return names.empty() || files.empty() ? names + files : fmt::format("{}\n  {}", names, files);
}

} // namespace maniple
