#include "files/ModClashes.h"

#include "files/LoadOrder.h"
#include "files/PatchNames.h"
#include "files/ValueClashes.h"

#include <algorithm>

namespace maniple
{
namespace
{

/// Whether a file is about its own mod, as a licence, an icon or an editor's settings are. Every mod may have its own.
bool DescribesItsMod(std::string_view path)
{
	constexpr std::array<std::string_view, 4> Endings{"/jsconfig.json", "/tsconfig.json", ".ts", ".md"};
	return path.find('/') == std::string_view::npos || path == "art/icon.png" || path == "gui/addon.json" ||
		path.starts_with("node_modules/") || path.starts_with("translations/") ||
		std::ranges::any_of(Endings, [&](std::string_view ending) { return path.ends_with(ending); });
}

bool HaveSameEffect(const IndexedFile& loser, const IndexedFile& winner)
{
	if (loser.path != winner.path)
		return false;
	return loser.source && winner.source ? loser.Read() == winner.Read() : loser.source == winner.source;
}

ModClash DescribeOverride(const IndexedFile& loser, const IndexedFile& winner)
{
	const std::string& first = loser.mod->name;
	const std::string& second = winner.mod->name;
	const char* const act = !winner.source ? "deletes" : loser.source ? "replaces" : "brings back";
	const std::string loss = ParsePatchId(loser.path) ? fmt::format("so {} has no effect", loser.path)
		: loser.source                                ? fmt::format("so the file of {} is not used", first)
													  : fmt::format("which {} deletes", first);
	return {first, second, {winner.path},
		fmt::format("{0} clashes with {1} over {2}: {0} {3} it, {4}", second, first, winner.path, act, loss)};
}

} // namespace

std::vector<ModClash> FindClashes(const FileSystem& files)
{
	const DependencyGraph graph(files.GetMods());
	std::vector<ModClash> clashes;
	for (const auto& [loser, winner] : files.GetOverrides())
		try
		{
			if (!graph.BuildsOn(*winner.mod, *loser.mod) && !DescribesItsMod(winner.path) &&
				!HaveSameEffect(loser, winner))
				clashes.push_back(DescribeOverride(loser, winner));
		}
		catch (const Error&)
		{
			continue;
		}
	for (const auto& [target, ids] : files.GetPatches())
		try
		{
			if (files.Exists(target))
				std::ranges::move(FindValueClashes(files, graph, target), std::back_inserter(clashes));
		}
		catch (const Error&)
		{
			continue;
		}
	return clashes;
}

} // namespace maniple
