#include "app/Modules.h"
#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "app/setup/SandboxRules.h"
#include "core/Text.h"
#include "game/storage/ForeignFiles.h"
#include "game/storage/SaveFile.h"
#include "serialization/StateText.h"

namespace maniple
{
namespace
{

void PrintText(const Snapshot& save, const std::vector<DumpedEntity>& entities)
{
	fmt::print("tick {}, saved by Maniple {}\n", save.tick, save.engineVersion);
	for (const ModReference& mod : save.mods)
		fmt::print("mod {} {} {}\n", mod.name, mod.version, mod.hash);
	for (const auto& [path, text] : save.reloaded)
		fmt::print("{} {}\n", text ? "reloaded" : "removed", path);
	for (const DumpedEntity& entity : entities)
	{
		fmt::print("\nentity {}{}\n", entity.id, entity.templateName.empty() ? "" : " (" + entity.templateName + ")");
		for (const DumpedComponent& component : entity.components)
		{
			fmt::print("  {}{}\n", component.type, component.value.empty() ? "" : " = " + component.value);
			for (const auto& [name, value] : component.fields)
				fmt::print("    {}: {}\n", name, value);
		}
	}
}

void PrintJson(const Snapshot& save, const std::vector<DumpedEntity>& entities)
{
	json::array list;
	for (const DumpedEntity& entity : entities)
	{
		json::object components;
		for (const DumpedComponent& component : entity.components)
		{
			json::object fields;
			for (const auto& [name, value] : component.fields)
				fields[name] = value;
			components[component.type] =
				component.value.empty() ? json::value(std::move(fields)) : json::value(component.value);
		}
		list.push_back({{"id", entity.id}, {"template", entity.templateName}, {"components", std::move(components)}});
	}
	fmt::print("{}\n",
		SerializeJson(json::object{{"tick", save.tick}, {"engine", save.engineVersion},
			{"mods", ModReferencesToJson(save.mods)}, {"entities", std::move(list)}}));
}

int DoDump(const Options& options)
{
	const std::string path = options.Operands({"SAVE"}, 1).front();
	const std::optional<std::uint32_t> entity = options.Integer("entity");
	const std::optional<std::string> type = options.Text("component");
	const Snapshot save = OpenSave(path, GetCatalog());
	const std::string state = save.state.Join();
	const StateGraph graph(state);
	const std::vector<DumpedEntity> entities = DumpState(graph, entity, type);
	if (entities.empty() && type && (!entity || !DumpState(graph, entity, std::nullopt).empty()))
	{
		std::vector<std::string> types;
		for (const StateGraph::Section& section : graph.GetSections())
			if (!entity || section.Find(*entity))
				types.emplace_back(section.type);
		throw Error({path}, "{} has no component {}{}", entity ? graph.DescribeEntity(*entity) : "this save", *type,
			Suggest(*type, types));
	}
	if (entities.empty() && entity)
		throw Error({path}, "this save has no entity {}", *entity);
	(options.Has("json") ? PrintJson : PrintText)(save, entities);
	return 0;
}

} // namespace

Subcommand DumpCommand()
{
	return {.name = "dump",
		.arguments = "SAVE",
		.summary = "Prints the state in a save as text. It needs no mod.",
		.example = "maniple dump volley.save --component Position",
		.options = OptionList{{"entity", "ID", "only this entity"}, {"component", "NAME", "only this component type"}} +
			JsonOption(),
		.run = &DoDump,
		.prepare = &PrepareOperands};
}

} // namespace maniple
