#include "simulation/Blueprints.h"

#include "core/Text.h"
#include "simulation/World.h"
#include "simulation/packed/PackedStore.h"

namespace maniple
{
namespace
{

constexpr std::string_view TemplateConstant = "template ";

void ThrowIfAny(const std::vector<SchemaProblem>& problems, const std::string& context)
{
	if (problems.empty())
		return;
	Diagnostic first = problems.front().diagnostic;
	for (std::size_t i = 1; i < problems.size(); ++i)
		first.details += "\n" + problems[i].diagnostic.ToString();
	first.details += "\n  " + context;
	throw Error(std::move(first));
}

/// For a node that something else keeps alive.
std::shared_ptr<const ParamNode> Borrow(const ParamNode& node)
{
	return {std::shared_ptr<void>(), &node};
}

} // namespace

const Blueprint::Part* Blueprint::FindPart(const ComponentType* type) const
{
	const auto found = std::ranges::find(parts, type, &Part::type);
	return found == parts.end() ? nullptr : &*found;
}

const Blueprint::Part* Blueprint::FindPart(InterfaceId interface) const
{
	const auto found = std::ranges::find_if(parts, [&](const Part& part) { return part.type->interface == interface; });
	return found == parts.end() ? nullptr : &*found;
}

const Blueprint& Blueprints::Get(const std::string& name)
{
	if (latest && latest->name == name)
		return *latest;
	if (const auto found = built.find(name); found != built.end())
		return *(latest = found->second.get());
	const ParamNode& root = world.GetRules().templates.Resolve(name);
	ThrowIfAny(Validate(root), "in the template " + name);
	const ScriptValue scriptRoot = GetScriptTemplate(name);
	auto blueprint = std::make_unique<Blueprint>(Blueprint{name});
	for (const ParamNode& node : root.children)
		if (const ComponentType* type = world.GetRegistry().FindType(node.name))
			blueprint->parts.push_back({type, Borrow(node), scriptRoot.Get(node.name)});
	Plan(*blueprint);
	blueprint->isMass = blueprint->packed && blueprint->steps.empty();
	return *built.emplace(name, std::move(blueprint)).first->second;
}

const Blueprint& Blueprints::GetSystem()
{
	if (system)
		return *system;
	auto blueprint = std::make_unique<Blueprint>();
	for (const ComponentType& type : world.GetRegistry().GetTypes())
	{
		if (!type.system)
			continue;
		if (const Blueprint::Part* rival = blueprint->FindPart(type.interface); rival && type.interface != 0)
			throw Error(type.registeredAt, "the system components {} and {} have the same interface; give each its own",
				rival->type->name, type.name);
		blueprint->parts.push_back({&type, std::make_shared<ParamNode>(), {}});
	}
	Plan(*blueprint);
	return *(system = std::move(blueprint));
}

std::unique_ptr<Blueprint> Blueprints::Amend(const std::string& name, Amendments amendments)
{
	auto blueprint = std::make_unique<Blueprint>(Blueprint{name, {}, (name.empty() ? GetSystem() : Get(name)).parts});
	std::erase_if(blueprint->parts, [&](const Blueprint::Part& part) {
		const bool isRemoved = std::ranges::find(amendments.removed, part.type->name) != amendments.removed.end();
		if (isRemoved && part.type->essential && name.empty())
			throw Error("the engine cannot run without {}; to put a script in its place, register a system component "
						"with its interface",
				part.type->name);
		return isRemoved;
	});
	for (const auto& [typeName, parameters] : amendments.added)
	{
		const auto params = std::make_shared<const ParamNode>(ParamNode::FromJson(typeName, ParseJson(parameters, {})));
		const ComponentType* type = world.GetRegistry().FindType(typeName);
		if (!type)
			throw Error(DescribeUnknown(*params).diagnostic);
		if (type->essential)
			throw Error("{} is a part of the system entity alone, which has it from the start", type->name);
		if (!type->dormant)
			ThrowIfAny(GetSchema(*type).Validate(*params), "in the parameters given to Engine.AddComponent");
		// A template can gain the interface after a script added it. What the script added stays.
		std::erase_if(blueprint->parts, [&](const Blueprint::Part& part) {
			return type->dormant ? part.type == type : part.type->interface == type->interface;
		});
		blueprint->parts.push_back({type, params, params->ToScript(world.GetRealm())});
	}
	blueprint->amendments = std::move(amendments);
	Plan(*blueprint);
	return blueprint;
}

void Blueprints::Plan(Blueprint& blueprint)
{
	const std::span<const Blueprint::Part> parts = blueprint.parts;
	std::vector<const ComponentType*> types;
	for (std::size_t first = 0, end = 0; first < parts.size(); first = end)
	{
		while (end < parts.size() && !parts[end].type->native && !parts[end].type->packed)
			++end;
		if (end > first)
			blueprint.steps.push_back({0, world.GetScripts().PlanRun(parts.subspan(first, end - first))});
		else if (parts[end++].type->native)
			blueprint.steps.push_back({first, {}});
	}
	blueprint.packed = PackedPlan::Of(blueprint);
	for (const Blueprint::Part& part : parts)
	{
		types.push_back(part.type);
		blueprint.interfaces.resize(std::max<std::size_t>(blueprint.interfaces.size(), part.type->interface + 1));
		blueprint.interfaces[part.type->interface] = 1;
	}
	std::ranges::sort(types, {}, &ComponentType::index);
	std::ranges::copy_if(
		types, std::back_inserter(blueprint.natives), [](const ComponentType* type) { return type->native; });
	blueprint.allTypes = world.GetScripts().ListTypes(types);
}

ScriptValue Blueprints::GetScriptTemplate(const std::string& name)
{
	if (const auto found = scriptTemplates.find(name); found != scriptTemplates.end())
		return found->second;
	const ScriptValue root = world.GetRules().templates.Resolve(name).ToScript(world.GetRealm());
	world.GetScriptState().AddConstant(fmt::format("{}{}", TemplateConstant, name), root);
	return scriptTemplates[name] = root;
}

ScriptState::Named Blueprints::ListAddedParams() const
{
	ScriptState::Named list;
	for (const auto& [entity, blueprint] : world.GetEntities().GetAmended())
		for (const Amendments::Added& added : blueprint->amendments.added)
			if (const ComponentType* type = world.GetRegistry().FindType(added.type); !type->native && !type->packed)
				if (const ScriptValue component = world.GetScripts().Query(entity, type->interface);
					component.IsObject())
					list.emplace_back(fmt::format("{} {}", entity, type->name), component.Get("template"));
	return list;
}

ScriptValue Blueprints::FindConstant(const std::string& name)
{
	if (name.starts_with(TemplateConstant))
	{
		const std::string templateName = name.substr(TemplateConstant.size());
		return world.GetRules().templates.Exists(templateName) ? GetScriptTemplate(templateName) : ScriptValue();
	}
	const Blueprint* blueprint =
		world.GetEntities().Find(static_cast<EntityId>(std::strtoul(name.c_str(), nullptr, 10)));
	const Blueprint::Part* part =
		blueprint ? blueprint->FindPart(world.GetRegistry().FindType(name.substr(name.find(' ') + 1))) : nullptr;
	return part ? part->scriptParams : ScriptValue();
}

std::vector<SchemaProblem> Blueprints::Validate(const ParamNode& root)
{
	std::vector<SchemaProblem> problems;
	const auto refuse = [&](const ParamNode& node, std::string message) {
		problems.push_back({{Severity::Error, node.origin.ToPosition(), std::move(message), {}}});
	};
	if (!root.text.empty())
		refuse(root, fmt::format("<Entity> takes no text, but holds {}", Quote(root.text)));
	std::map<InterfaceId, const ParamNode*> seen;
	for (const ParamNode& node : root.children)
	{
		const ComponentType* type = world.GetRegistry().FindType(node.name);
		if (node.IsAttribute() && node.name != "@parent")
			refuse(node,
				fmt::format(
					"<Entity> has no attribute {}{}", node.name.substr(1), Suggest(node.name.substr(1), {"parent"})));
		else if (!type && !node.IsAttribute() && !world.GetRegistry().Skips(node.name))
			problems.push_back(DescribeUnknown(node));
		if (!type || type->dormant)
			continue;
		if (type->native && type->native->yields && type->system)
			refuse(node, fmt::format("<{}> is a part of the system entity alone; remove it", node.name));
		else if (const auto [rival, isNew] = seen.emplace(type->interface, &node); !isNew)
			refuse(node,
				fmt::format(
					"<{0}> and <{1}> ({2}) both have the interface {3}, and an entity holds one; remove one, or "
					"add <{1} disable=\"\"/>",
					node.name, rival->second->name, rival->second->origin.ToPosition().ToString(),
					world.GetRegistry().interfaces.NameOf(type->interface)));
		const Schema& schema = GetSchema(*type);
		if (world.GetRules().accepted.contains({&schema, &node}))
			continue;
		const std::vector<SchemaProblem> found = schema.Validate(node);
		if (found.empty())
			world.GetRules().accepted.emplace(&schema, &node);
		problems.insert(problems.end(), found.begin(), found.end());
	}
	return problems;
}

SchemaProblem Blueprints::DescribeUnknown(const ParamNode& node) const
{
	const std::string hint = Suggest(node.name, world.GetRegistry().ListTypeNames(), "<", ">");
	return {{Severity::Error, node.origin.ToPosition(),
				fmt::format(
					"<{}> is not a component{}", node.name, hint.empty() ? "; no loaded script registers it" : hint),
				{}},
		false, true};
}

const Schema& Blueprints::GetSchema(const ComponentType& type)
{
	const Schema*& schema = schemas[&type];
	try
	{
		return *(schema = schema ? schema : &world.GetRules().schemas->Get(type.schema));
	}
	catch (const Error& error)
	{
		throw Error(
			type.registeredAt, "the Schema of {} is not valid RELAX NG: {}", type.name, error.GetDiagnostic().message);
	}
}

std::vector<std::string> Blueprints::ListBuilt() const
{
	std::vector<std::string> names;
	for (const auto& [name, blueprint] : built)
		names.push_back(name);
	std::ranges::sort(names);
	return names;
}

} // namespace maniple
