#include "presentation/panels/Inspector.h"

#include "serialization/StateText.h"
#include "simulation/World.h"
#include "simulation/commands/DeveloperCommands.h"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace maniple
{
namespace
{

void ShowNode(const ParamNode& node, const std::string& prefix)
{
	if (!node.text.empty() || node.children.empty())
	{
		const SourcePosition where = node.origin.ToPosition();
		ImGui::TextUnformatted(fmt::format("{}{} = {}", prefix, node.name, node.text).c_str());
		std::string file = where.file;
		if (const std::size_t folder = file.find(TemplateFolder); folder != std::string::npos)
			file.erase(folder, TemplateFolder.size());
		ImGui::TextDisabled(
			"    %s", file.empty() ? "added by a script" : fmt::format("{}:{}", file, where.line).c_str());
	}
	for (const ParamNode& child : node.children)
		ShowNode(child, prefix + node.name + "/");
}

} // namespace

void Inspector::ShowList(const World& world)
{
	ImGui::InputTextWithHint("##filter", "filter, or click an entity", &filter);
	const EntityStore& entities = world.GetEntities();
	std::vector<EntityId> listed;
	// In a large world the list covers only the start, but any entity can be clicked, or named by its id.
	constexpr std::size_t MaxSearched = 50'000;
	std::size_t searched = 0;
	EntityId entity = entities.Next(InvalidEntity);
	for (; entity != InvalidEntity && searched++ < MaxSearched; entity = entities.Next(entity))
		if (filter.empty() || entities.Describe(entity).find(filter) != std::string::npos)
			listed.push_back(entity);
	if (const auto named = static_cast<EntityId>(std::atoi(filter.c_str()));
		entity != InvalidEntity && named >= entity && entities.Find(named))
		listed.insert(listed.begin(), named);
	ImGui::BeginChild("list", {0, 5 * ImGui::GetTextLineHeightWithSpacing()}, true);
	ImGuiListClipper visible;
	visible.Begin(static_cast<int>(listed.size()));
	while (visible.Step())
		for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row)
			if (const EntityId shown = listed[static_cast<std::size_t>(row)];
				ImGui::Selectable(entities.Describe(shown).c_str(), shown == selected))
				selected = shown;
	ImGui::EndChild();
}

void Inspector::ShowEntities(World& world, const std::function<void(Command)>& send)
{
	ShowList(world);
	ImGui::Text(
		"%s%s", world.GetEntities().Describe(selected).c_str(), world.GetEntities().Find(selected) ? "" : " is gone");
	std::string bytes;
	try
	{
		bytes = world.GetComponentManager().SaveEntity(selected);
	}
	catch (const Error& error)
	{
		return ImGui::TextWrapped("%s", error.what());
	}
	const StateGraph graph(bytes);
	ImGui::BeginChild("fields");
	for (const StateGraph::Section& section : graph.GetSections())
	{
		ImGui::SetNextItemOpen(true, ImGuiCond_Once);
		ShowValue(graph, section.components.front().value, std::string(section.type), std::string(section.type), send);
	}
	ImGui::EndChild();
}

void Inspector::ShowValue(const StateGraph& graph, const StateValue& value, const std::string& label,
	const std::string& path, const std::function<void(Command)>& send)
{
	constexpr std::size_t MaxItems = 200;
	const StateGraph::Object* object = value.IsObject() ? &graph.ObjectOf(value) : nullptr;
	const ObjectKind kind = object ? graph.ShapeOf(*object).kind : ObjectKind::Plain;
	if (object && (kind == ObjectKind::Plain || kind == ObjectKind::Array))
	{
		if (!ImGui::TreeNode(label.c_str()))
			return;
		const std::vector<StateGraph::Key>& keys = graph.ShapeOf(*object).keys;
		for (std::size_t i = 0; i < keys.size(); ++i)
			ShowValue(
				graph, graph.PropertiesOf(*object)[i], keys[i].name.ToUtf8(), path + "." + keys[i].name.ToUtf8(), send);
		std::size_t index = 0;
		for (const StateValue& item : graph.ItemsOf(*object).first(std::min<std::size_t>(object->itemCount, MaxItems)))
		{
			if (item.tag != Tag::Holes)
				ShowValue(graph, item, std::to_string(index), fmt::format("{}[{}]", path, index), send);
			index += item.tag == Tag::Holes ? item.size : 1;
		}
		return ImGui::TreePop();
	}
	std::string text = maniple::ShowValue(graph, value, 400);
	ImGui::SetNextItemWidth(10 * ImGui::GetFontSize());
	const ImGuiInputTextFlags flags = object ? ImGuiInputTextFlags_ReadOnly
											 : ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll;
	if (ImGui::InputText(label.c_str(), &text, flags) && !object)
		send(MakeFieldCommand(selected, path, text));
}

void Inspector::ShowTemplate(World& world) const
{
	ImGui::TextUnformatted(world.GetEntities().Describe(selected).c_str());
	const CompiledTemplate* compiled = world.GetEntities().Find(selected);
	ImGui::BeginChild("values", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
	if (compiled)
		for (const CompiledTemplate::Part& part : compiled->parts)
			if (part.params->Exists())
				ShowNode(*part.params, "");
	ImGui::EndChild();
}

} // namespace maniple
