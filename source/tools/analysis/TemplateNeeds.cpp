#include "game/content/ModChecker.h"
#include "tools/analysis/Analyser.h"
#include "tools/analysis/TemplateLinks.h"

namespace maniple
{
namespace
{

struct ComponentNeed
{
	std::string interface;
	bool isSure = false;
	bool inInit = false;
	std::string reason;
};

std::string SuggestImplementer(const Registry& registry, const std::string& interface)
{
	for (const ComponentType& type : registry.GetTypes())
		if (!type.system && registry.interfaces.NameOf(type.interface) == interface)
			return fmt::format("add <{}> here or in a parent", type.name);
	return "no component type for templates has that interface";
}

} // namespace

void CheckTemplateNeeds(World& world, const std::vector<std::string>& names, const json::array& needs, const Log& log)
{
	const Registry& registry = world.GetComponentManager().GetRegistry();
	std::map<const ComponentType*, std::vector<ComponentNeed>> byType;
	for (const json::value& need : needs)
	{
		std::vector<ComponentNeed>& list = byType[registry.FindType(need.at("type").as_string())];
		const std::string interface(need.at("interface").as_string());
		if (std::ranges::count(list, interface, &ComponentNeed::interface) == 0)
			list.push_back({interface, need.at("isSure").as_bool(), need.at("inInit").as_bool(),
				std::string(need.at("reason").as_string())});
	}
	for (const std::string& name : names)
	{
		if (FindUse(world.GetData().templates, name) != TemplateUse::Concrete)
			continue;
		const ParamNode& root = world.GetData().templates.Resolve(name);
		const std::string path = fmt::format("{}{}.xml", TemplateFolder, name);
		std::map<std::string_view, const ParamNode*> held;
		for (const ParamNode& node : root.children)
			if (const ComponentType* type = registry.FindType(node.name))
				held[registry.interfaces.NameOf(type->interface)] = &node;
		for (const auto& [own, node] : held)
			for (const auto& [interface, isSure, inInit, reason] : byType[registry.FindType(node->name)])
			{
				const auto other = held.find(interface);
				const bool isMissing = other == held.end();
				if ((!isMissing && !(inInit && other->second > node)) ||
					(!isSure && !IsOwnFile(world.GetData().files, path)))
					continue;
				const SourcePosition where = node->origin.ToPosition();
				log.Report({isSure ? Severity::Error : Severity::Warning, where,
					isMissing ? fmt::format("<{}> needs the interface {}, because {}; {}", node->name, interface,
									reason, SuggestImplementer(registry, interface))
							  : fmt::format("<{}> is made before <{}>, but {}; Init finds only those earlier in the "
											"alphabet, so move that code to OnCreate",
									node->name, other->second->name, reason),
					where.file == path ? "" : "\n  in the template " + name});
			}
	}
}

} // namespace maniple
