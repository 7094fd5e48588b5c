#include "files/ValueClashes.h"

#include "core/Text.h"
#include "files/Json.h"
#include "files/JsonOutline.h"
#include "files/Xml.h"

#include <algorithm>
#include <set>

namespace maniple
{
namespace
{

/// What one file says of one value, unless it only adds to what was there.
struct ValueSetting
{
	enum class Kind
	{
		Text, ///< An element's text or attribute, which leaves its children alone.
		Whole, ///< A JSON value that is no object, or a removal: nothing can lie below it.
		Reset ///< `replace`, which clears what lies below it for new children.
	};

	std::vector<std::string> path;
	Kind kind = Kind::Text;
	std::string value; ///< As JSON; empty for a removal.
	SourcePosition where;
	const Mod* mod = nullptr;
};

class SettingReader
{
public:
	SettingReader(const std::string& name, const std::string& text, const Mod* owner) : file(name), mod(owner)
	{
		if (name.ends_with(".json"))
			Read(OutlineJson(text, name));
		else
			Read(ParseXml(text, name), false);
	}

	std::vector<ValueSetting> settings;

private:
	using Kind = ValueSetting::Kind;

	template<class Node>
	void Add(const Node& node, Kind kind, std::string value)
	{
		settings.push_back({path, kind, std::move(value), {file, node.line, node.column}, mod});
	}

	void Read(const JsonOutline& node)
	{
		if (node.IsNull())
			return Add(node, Kind::Whole, "");
		if (!node.IsObject())
			return Add(node, Kind::Whole, Describe(ParseJson(node.text, {})));
		for (const JsonOutline& member : node.children)
		{
			path.push_back(member.key);
			Read(member);
			path.pop_back();
		}
	}

	/// The same text for equal values, such as 5 and 5.0.
	static std::string Describe(const json::value& value)
	{
		if (!value.is_array())
			return value.is_number() ? fmt::format("{}", value.to_number<double>()) : SerializeJson(value);
		std::vector<std::string> items;
		std::ranges::transform(value.get_array(), std::back_inserter(items), &Describe);
		return "[" + Join(items, ", ") + "]";
	}

	void Read(const XmlElement& element, bool isReplaced)
	{
		if (element.FindAttribute("disable"))
			return Add(element, Kind::Whole, "");
		if (element.FindAttribute("replace"))
		{
			isReplaced = true;
			Add(element, Kind::Reset, "");
		}
		bool hasParts = !element.children.empty();
		for (const auto& [name, value] : element.attributes)
			if (name != "replace" && name != "merge" && name != "filtered" && name != "op" && name != "datatype")
			{
				hasParts = true;
				path.push_back("@" + name);
				Add(element, Kind::Text, Quote(value));
				path.pop_back();
			}
		const std::string* datatype = element.FindAttribute("datatype");
		const bool adds = !isReplaced && (element.FindAttribute("op") || (datatype && *datatype == "tokens"));
		if (const std::string_view text = Trim(element.text);
			!adds && !element.FindAttribute("merge") && (!text.empty() || !hasParts))
			Add(element, Kind::Text, Quote(text));
		for (const XmlElement& child : element.children)
		{
			path.push_back(child.name);
			Read(child, isReplaced);
			path.pop_back();
		}
	}

	const std::string& file;
	const Mod* mod;
	std::vector<std::string> path;
};

/// What the mod that has `target` set anew, if it replaced the file of an earlier mod.
std::vector<ValueSetting> ReadReplacement(const FileSystem& files, const std::string& target)
{
	const IndexedFile* original = nullptr;
	for (const Override& each : files.GetOverrides())
		if (each.loser.path == target && each.loser.source && each.winner.source)
			original = &each.loser;
	if (!original)
		return {};
	std::set<std::pair<std::vector<std::string>, std::string>> before;
	for (const ValueSetting& setting : SettingReader(target, original->Read(), nullptr).settings)
		before.emplace(setting.path, setting.value);
	std::vector<ValueSetting> settings =
		SettingReader(target, files.TryReadUnpatched(target).value_or(""), files.FindOwner(target)).settings;
	std::erase_if(settings, [&](const ValueSetting& setting) {
		return before.contains({setting.path, setting.value});
	});
	return settings;
}

/// For each setting, the place of the last one that decides its value, which may be its own.
std::vector<std::size_t> FindWinners(const std::vector<ValueSetting>& settings)
{
	struct Last
	{
		std::size_t here = 0;
		std::size_t clearing = 0; ///< Of those here that clear what lies below.
		std::size_t below = 0;
	};
	std::map<std::vector<std::string>, Last> last;
	for (std::size_t i = 0; i < settings.size(); ++i)
	{
		std::vector<std::string> path = settings[i].path;
		last[path].here = i;
		if (settings[i].kind != ValueSetting::Kind::Text)
			last[path].clearing = i;
		while (!path.empty())
		{
			path.pop_back();
			last[path].below = i;
		}
	}
	std::vector<std::size_t> winners;
	for (const ValueSetting& setting : settings)
	{
		std::vector<std::string> path = setting.path;
		std::size_t winner =
			std::max(last[path].here, setting.kind == ValueSetting::Kind::Whole ? last[path].below : 0);
		while (!path.empty())
		{
			path.pop_back();
			winner = std::max(winner, last[path].clearing);
		}
		winners.push_back(winner);
	}
	return winners;
}

std::string DescribeSetting(const ValueSetting& setting)
{
	constexpr std::size_t LongestShown = 60;
	const std::string place = setting.path.empty() ? "everything" : Join(setting.path, "/");
	if (setting.value.empty())
		return fmt::format(
			"{} {} {}", setting.mod->name, setting.kind == ValueSetting::Kind::Reset ? "replaces" : "removes", place);
	return fmt::format(
		"{} sets {}{}", setting.mod->name, place, setting.value.size() > LongestShown ? "" : " to " + setting.value);
}

} // namespace

std::vector<ModClash> FindValueClashes(const FileSystem& files, const DependencyGraph& graph, const std::string& target)
{
	std::vector<ValueSetting> settings = ReadReplacement(files, target);
	for (const std::string& id : files.ListPatchesOf(target))
		if (const Mod* owner = files.FindOwner(id))
		{
			SettingReader reader(id, files.Read(id), owner);
			std::ranges::move(reader.settings, std::back_inserter(settings));
		}
	const std::vector<std::size_t> winners = FindWinners(settings);
	std::vector<ModClash> clashes;
	std::set<std::pair<const Mod*, std::size_t>> told;
	for (std::size_t i = 0; i < settings.size(); ++i)
	{
		const ValueSetting& loser = settings[i];
		const ValueSetting& winner = settings[winners[i]];
		if (loser.kind != ValueSetting::Kind::Reset && !graph.BuildsOn(*winner.mod, *loser.mod) &&
			(loser.path != winner.path || loser.value != winner.value) && told.emplace(loser.mod, winners[i]).second)
			clashes.push_back({loser.mod->name, winner.mod->name, winner.where,
				fmt::format("{} clashes with {} over {}: {} at {}, but {}, and wins", winner.mod->name, loser.mod->name,
					target, DescribeSetting(loser), SourcePosition{loser.where.file, loser.where.line}.ToString(),
					DescribeSetting(winner))});
	}
	return clashes;
}

} // namespace maniple
