#include "tools/analysis/Targets.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

std::string_view LastPartOf(std::string_view path)
{
	return path.substr(path.rfind('/') + 1);
}

bool EndsWithParts(std::string_view path, std::string_view ending)
{
	return path.ends_with(ending) && (path.size() == ending.size() || path[path.size() - ending.size() - 1] == '/');
}

} // namespace

std::string Targets::ExplainTemplate(const std::string& name)
{
	try
	{
		data.templates.Resolve(name);
	}
	catch (const UnknownTemplate& error)
	{
		return error.GetDiagnostic().message;
	}
	catch (const Error&)
	{
		return {}; // It is there, and its fault is reported in its own file.
	}
	return {};
}

void Targets::Index()
{
	if (!byName.empty())
		return;
	for (std::string& path : data.files.List("", "", true))
	{
		// An archive may hold `X.png` only in a converted form, such as `X.png.cached.dds`.
		path.resize(std::min(path.size(), path.find(".cached.")));
		byName[std::string(LastPartOf(path))].push_back(path);
	}
}

bool Targets::HasFileEnding(std::string_view ending)
{
	Index();
	const auto found = byName.find(std::string(LastPartOf(ending)));
	return found != byName.end() &&
		std::ranges::any_of(found->second, [&](const std::string& path) { return EndsWithParts(path, ending); });
}

std::string Targets::SuggestFile(const std::string& path, bool isWhole)
{
	std::vector<std::string> candidates;
	const auto depth = std::ranges::count(path, '/');
	for (const auto& [name, paths] : byName)
		for (std::string_view each : paths)
		{
			while (!isWhole && std::ranges::count(each, '/') > depth)
				each.remove_prefix(each.find('/') + 1);
			candidates.emplace_back(each);
		}
	std::ranges::sort(candidates);
	std::string hint = Suggest(path, candidates);
	if (const auto namesake = byName.find(std::string(LastPartOf(path))); hint.empty() && namesake != byName.end())
		hint = "; there is " + namesake->second.front();
	return fmt::format("no loaded mod has the file {}{}", Quote(path), hint);
}

std::string Targets::ExplainFile(const std::string& path)
{
	if (data.files.Exists(path))
		return {};
	Index();
	const auto found = byName.find(std::string(LastPartOf(path)));
	return found != byName.end() && std::ranges::count(found->second, path) > 0 ? "" : SuggestFile(path, true);
}

std::string Targets::ExplainFileEnding(const std::string& ending)
{
	return HasFileEnding(ending) ? "" : SuggestFile(ending, false);
}

} // namespace maniple
