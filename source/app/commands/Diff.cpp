#include "app/Modules.h"
#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "app/setup/SandboxRules.h"
#include "game/storage/ForeignFiles.h"
#include "serialization/StateDiff.h"

namespace maniple
{
namespace
{

int DoDiff(const Options& options)
{
	const std::vector<std::string>& paths = options.Operands({"the save A", "the save B"}, 2);
	const std::string first = OpenSave(paths[0], GetCatalog()).state.Join();
	const std::string second = OpenSave(paths[1], GetCatalog()).state.Join();
	const std::vector<StateDifference> differences = DiffStates(StateGraph(first), StateGraph(second));
	json::array list;
	for (const StateDifference& each : differences)
		if (options.Has("json"))
			list.push_back({{"entity", each.entity}, {"component", each.component},
				{"field", each.field.substr(each.field.starts_with('.') ? 1 : 0)}, {"a", each.first},
				{"b", each.second}});
		else
			fmt::print("{}\n", each.ToString(paths[0], paths[1]));
	if (options.Has("json"))
		fmt::print("{}\n", SerializeJson(json::object{{"differences", std::move(list)}}));
	return differences.empty() ? 0 : 1;
}

} // namespace

Subcommand DiffCommand()
{
	return {.name = "diff",
		.arguments = "A B",
		.summary = "Prints each entity, component and field in which two saves differ; status 1 if any does.",
		.example = "maniple diff before.save after.save",
		.options = JsonOption(),
		.run = &DoDiff,
		.prepare = &PrepareOperands};
}

} // namespace maniple
