#include "core/Text.h"
#include "game/content/ModChecker.h"
#include "tools/analysis/Analyser.h"
#include "tools/analysis/TemplateLinks.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace maniple
{
namespace
{

/// Where a value occurs.
struct Occurrences
{
	std::vector<Origin> origins;
	TemplateUse use = TemplateUse::Abstract; ///< The highest among the templates that end up with it.

	void Add(const Occurrences& more)
	{
		origins.insert(origins.end(), more.origins.begin(), more.origins.end());
		use = std::max(use, more.use);
	}
};

/// The values that the templates give each field.
class FieldValues
{
public:
	using Values = std::map<std::string_view, Occurrences>;

	void Add(const ParamNode& node, std::string& path, TemplateUse use)
	{
		const std::size_t length = path.size();
		for (const ParamNode& child : node.children)
		{
			path.append(length == 0 ? "" : "/").append(child.name);
			if (length > 0 && !child.text.empty() && child.name != "@datatype" &&
				seen.emplace(child.origin.element, child.text, use).second)
				byPath[path][child.text].Add({{child.origin}, use});
			Add(child, path, use);
			path.resize(length);
		}
	}

	std::map<std::string, Values> byPath;

private:
	boost::unordered_flat_set<std::tuple<const XmlElement*, std::string_view, TemplateUse>> seen;
};

/// Whether a name holds a placeholder, such as `{civ}`, that scripts fill in.
bool HasPlaceholders(std::string_view name)
{
	return name.find_first_of("{}*") != std::string_view::npos;
}

bool LooksLikeFile(std::string_view name)
{
	return std::ranges::any_of(std::array{".png", ".jpg", ".dds", ".wav", ".ogg", ".mp3", ".ttf", ".xml", ".json"},
		[&](const char* ending) { return name.ends_with(ending); });
}

class ReferenceChecker
{
public:
	ReferenceChecker(GameData& source, Targets& known, const Log& reports) :
		gameData(source), targets(known), log(reports)
	{
		for (const std::string& name : gameData.templates.List())
		{
			templates.push_back(name);
			if (const std::size_t slash = name.rfind('/'); slash != std::string::npos)
				folders.insert(name.substr(0, slash));
		}
	}

	void CheckField(const std::string& path, const FieldValues::Values& values, const json::object* declared)
	{
		const bool holdsFiles = declared && declared->at("kind") == "file";
		std::map<std::string, Occurrences> words;
		for (const auto& [text, origins] : values)
		{
			// A file's name may hold spaces.
			const bool isOne = holdsFiles || (LooksLikeFile(text) && targets.HasFileEnding(text));
			for (const std::string& word : isOne ? std::vector{std::string(text)} : SplitWords(text))
				if (!HasPlaceholders(word))
					words[word].Add(origins);
		}
		std::erase_if(words, [](const auto& word) { return word.second.use == TemplateUse::Abstract; });
		const auto found = static_cast<std::size_t>(
			std::ranges::count_if(words, [&](const auto& word) { return IsTemplate(word.first); }));
		for (const auto& [word, occurrences] : words)
		{
			const std::vector<Origin>& origins = occurrences.origins;
			const bool isSure =
				declared && declared->at("isSure").as_bool() && occurrences.use == TemplateUse::Concrete;
			// A missing image or sound leaves a placeholder, and the game goes on.
			if (holdsFiles)
				Report(Severity::Warning, path, word, origins, targets.ExplainFile(word));
			else if (declared)
				Report(
					isSure ? Severity::Error : Severity::Warning, path, word, origins, targets.ExplainTemplate(word));
			else if (std::ranges::none_of(origins, [&](const Origin& each) { return IsOwn(each); }))
				continue;
			else if (LooksLikeFile(word))
				Report(Severity::Warning, path, word, origins, targets.ExplainFileEnding(word));
			else if (LooksLikeTemplate(word, found > 0 && found * 2 >= words.size()))
				Report(Severity::Warning, path, word, origins, targets.ExplainTemplate(word));
		}
	}

private:
	bool IsOwn(const Origin& origin) const { return origin.file && IsOwnFile(gameData.files, *origin.file); }

	bool IsTemplate(const std::string& word) const { return gameData.templates.Exists(word); }

	/// `mostlyAre` says whether the other values of its field are templates.
	bool LooksLikeTemplate(const std::string& word, bool mostlyAre)
	{
		const std::size_t slash = word.rfind('/');
		const bool isInFolder = slash != std::string::npos && folders.contains(word.substr(0, slash));
		if ((!mostlyAre && !isInFolder) || IsTemplate(word) || targets.HasFileEnding(word + ".json"))
			return false;
		return (mostlyAre && slash != std::string::npos) || !FindClosest(word, templates).empty();
	}

	void Report(Severity severity, const std::string& path, const std::string& word, const std::vector<Origin>& origins,
		const std::string& problem) const
	{
		if (problem.empty())
			return;
		// Report a word where it was written, and not in the templates that only add other tokens to its list.
		const auto wrote = [&](const Origin& each) {
			return each.element && each.element->text.find(word) != std::string::npos;
		};
		const bool isKnown = std::ranges::any_of(origins, wrote);
		for (const Origin& origin : origins)
			if ((!isKnown || wrote(origin)) && (severity == Severity::Error || IsOwn(origin)))
				log.Report({severity, origin.ToPosition(), fmt::format("{}: {}", path, problem), {}});
	}

	GameData& gameData;
	Targets& targets;
	const Log& log;
	std::vector<std::string> templates;
	std::set<std::string> folders;
};

} // namespace

void CheckTemplateReferences(
	World& world, Targets& targets, const std::vector<std::string>& names, const json::array& fields, const Log& log)
{
	FieldValues values;
	std::string start;
	for (const std::string& name : names)
		values.Add(world.GetData().templates.Resolve(name), start, FindUse(world.GetData().templates, name));
	ReferenceChecker checker(world.GetData(), targets, log);
	for (const auto& [path, each] : values.byPath)
	{
		const json::object* declared = nullptr;
		for (const json::value& field : fields)
			if (const std::string_view pattern = field.at("path").as_string();
				(!declared || !declared->at("isSure").as_bool()) && MatchesWildcard(path, pattern) &&
				std::ranges::count(path, '/') == std::ranges::count(pattern, '/') &&
				std::ranges::count(path, '@') == std::ranges::count(pattern, '@'))
				declared = &field.as_object();
		checker.CheckField(path, each, declared);
	}
}

} // namespace maniple
