#include "game/content/ModStamp.h"

#include "core/Text.h"
#include "files/ModPlaces.h"

#include <algorithm>

namespace maniple
{
namespace
{

/// Where it was, beside the file that names it, or by its name.
std::optional<std::string> Locate(const ModFinder& finder, const ModStamp& stamp, const std::filesystem::path& namedIn)
{
	const std::filesystem::path beside =
		std::filesystem::absolute(namedIn).parent_path() / std::filesystem::path(stamp.location).filename();
	for (const std::string& word : {stamp.location, beside.string(), stamp.name})
	{
		try
		{
			if (finder.Find(word).name == stamp.name)
				return word;
		}
		catch (const Error&)
		{
			continue;
		}
	}
	return std::nullopt;
}

bool HaveSameRules(const ModStamp& a, const ModStamp& b)
{
	return a.hash == b.hash && (a.mapHash == b.mapHash || a.mapHash.empty() || b.mapHash.empty());
}

} // namespace

std::vector<ModStamp> StampMods(const FileSystem& files)
{
	std::vector<ModStamp> stamps;
	for (const Mod& mod : files.GetMods())
		stamps.push_back(
			{mod.name, mod.version, mod.location, files.HashMod(mod).ToHex(), files.HashMapScripts(mod).ToHex()});
	return stamps;
}

json::array StampsToJson(const std::vector<ModStamp>& stamps)
{
	json::array list;
	for (const auto& [name, version, location, hash, mapHash] : stamps)
		list.push_back(
			{{"name", name}, {"version", version}, {"location", location}, {"hash", hash}, {"mapHash", mapHash}});
	return list;
}

std::vector<ModStamp> StampsFromJson(const json::value& value)
{
	if (!value.is_array())
		throw DamagedData("the list of mods is missing");
	std::vector<ModStamp> stamps;
	for (const json::value& entry : value.get_array())
	{
		const auto read = [&](const char* key) {
			const json::value* field = entry.is_object() ? entry.get_object().if_contains(key) : nullptr;
			if (!field || !field->is_string())
				throw DamagedData(fmt::format("a mod has no {}", key));
			return std::string(field->get_string());
		};
		stamps.push_back({read("name"), read("version"), read("location"), read("hash")});
		if (entry.get_object().contains("mapHash"))
			stamps.back().mapHash = read("mapHash");
	}
	return stamps;
}

FileSystem FindStampedMods(const ModFinder& finder, const std::vector<ModStamp>& stamps,
	const std::vector<std::string>& overrides, const std::filesystem::path& namedIn, const Log& log)
{
	std::vector<std::string> words(stamps.size());
	for (const std::string& word : overrides)
	{
		const auto replaced = std::ranges::find(stamps, finder.Find(word).name, &ModStamp::name);
		(replaced == stamps.end() ? words.emplace_back() : words[static_cast<std::size_t>(replaced - stamps.begin())]) =
			word;
	}
	for (std::size_t i = 0; i < stamps.size(); ++i)
	{
		if (words[i].empty())
			words[i] = Locate(finder, stamps[i], namedIn).value_or("");
		if (!words[i].empty())
			continue;
		const std::string problem = fmt::format("the mod {} is no longer at {}", stamps[i].name, stamps[i].location);
		// If it is still there, this throws the true cause, such as the sandbox's refusal.
		if (words.size() == stamps.size() && LooksLikeMod(stamps[i].location))
			finder.Find(stamps[i].location);
		if (words.size() == stamps.size())
			throw Error({namedIn.string()}, "{}; say where it is with --mod", problem);
		log.Warn({namedIn.string()}, problem + "; going on with the mods given");
	}
	std::erase(words, "");
	return FileSystem(finder.Resolve(words)).Frozen();
}

std::vector<std::string> ListChangedMods(const std::vector<ModStamp>& before, const std::vector<ModStamp>& now)
{
	std::vector<std::string> changed;
	for (const auto& [side, other] : {std::pair(&before, &now), std::pair(&now, &before)})
		for (const ModStamp& stamp : *side)
			if (const auto twin = std::ranges::find(*other, stamp.name, &ModStamp::name); twin == other->end())
				changed.push_back(fmt::format("{} ({})", stamp.name, side == &before ? "gone" : "new"));
			else if (side == &before && !HaveSameRules(*twin, stamp))
				changed.push_back(twin->version == stamp.version
						? stamp.name
						: fmt::format("{} (from {} to {})", stamp.name, stamp.version, twin->version));
	return changed;
}

std::string DescribeChanges(const std::vector<ModStamp>& mods, const Manifest* manifest, std::string_view place,
	const FileSystem& now, const std::function<bool(std::string_view path)>& matters)
{
	const std::string files = manifest ? CompareContent(*manifest, place, now, matters) : "";
	if (manifest && files.empty())
		return {};
	const std::string names = Join(ListChangedMods(mods, StampMods(now)), ", ");
	return names.empty() || files.empty() ? names + files : fmt::format("{}\n  {}", names, files);
}

} // namespace maniple
