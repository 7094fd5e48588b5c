#include "simulation/entities/TemplateCompiler.h"

#include "core/Text.h"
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

const CompiledTemplate& TemplateCompiler::Get(const std::string& name)
{
	if (latest && latest->name == name)
		return *latest;
	if (const auto found = built.find(name); found != built.end())
		return *(latest = found->second.get());
	const ParamNode& root = data.templates.Resolve(name);
	ThrowIfAny(Validate(root), "in the template " + name);
	const ScriptValue scriptRoot = GetScriptTemplate(name);
	auto compiled = std::make_unique<CompiledTemplate>(CompiledTemplate{name});
	for (const ParamNode& node : root.children)
		if (const ComponentType* type = registry.FindType(node.name))
			compiled->parts.push_back({type, Borrow(node), scriptRoot.Get(node.name)});
	Plan(*compiled);
	compiled->isAllPacked = compiled->packed && compiled->steps.empty();
	return *built.emplace(name, std::move(compiled)).first->second;
}

const CompiledTemplate& TemplateCompiler::GetSystem()
{
	if (system)
		return *system;
	auto compiled = std::make_unique<CompiledTemplate>();
	for (const ComponentType& type : registry.GetTypes())
	{
		if (!type.system)
			continue;
		if (const CompiledTemplate::Part* rival = compiled->FindPart(type.interface); rival && type.interface != 0)
			throw Error(type.registeredAt, "the system components {} and {} have the same interface; give each its own",
				rival->type->name, type.name);
		compiled->parts.push_back({&type, std::make_shared<ParamNode>(), {}});
	}
	Plan(*compiled);
	return *(system = std::move(compiled));
}

std::unique_ptr<CompiledTemplate> TemplateCompiler::Override(const std::string& name, TemplateOverrides overrides)
{
	auto compiled =
		std::make_unique<CompiledTemplate>(CompiledTemplate{name, {}, (name.empty() ? GetSystem() : Get(name)).parts});
	std::erase_if(compiled->parts, [&](const CompiledTemplate::Part& part) {
		const bool isRemoved = std::ranges::find(overrides.removed, part.type->name) != overrides.removed.end();
		if (isRemoved && part.type->essential && name.empty())
			throw Error("the engine cannot run without {}; to put a script in its place, register a system component "
						"with its interface",
				part.type->name);
		return isRemoved;
	});
	for (const auto& [typeName, parameters] : overrides.added)
	{
		const auto params = std::make_shared<const ParamNode>(ParamNode::FromJson(typeName, ParseJson(parameters, {})));
		const ComponentType* type = registry.FindType(typeName);
		if (!type)
			throw Error(DescribeUnknown(*params).diagnostic);
		if (type->essential)
			throw Error("{} is a part of the system entity alone, which has it from the start", type->name);
		if (!type->dormant)
			ThrowIfAny(GetSchema(*type).Validate(*params), "in the parameters given to Engine.AddComponent");
		// A template can gain the interface after a script added it. What the script added stays.
		std::erase_if(compiled->parts, [&](const CompiledTemplate::Part& part) {
			return type->dormant ? part.type == type : part.type->interface == type->interface;
		});
		compiled->parts.push_back({type, params, params->ToScript(realm)});
	}
	compiled->overrides = std::move(overrides);
	Plan(*compiled);
	return compiled;
}

void TemplateCompiler::Plan(CompiledTemplate& compiled)
{
	const std::span<const CompiledTemplate::Part> parts = compiled.parts;
	std::vector<const ComponentType*> types;
	for (std::size_t first = 0, end = 0; first < parts.size(); first = end)
	{
		while (end < parts.size() && !parts[end].type->native && !parts[end].type->packed)
			++end;
		if (end > first)
			compiled.steps.push_back({0, scripts.PlanRun(parts.subspan(first, end - first))});
		else if (parts[end++].type->native)
			compiled.steps.push_back({first, {}});
	}
	compiled.packed = PackedPlan::Of(compiled);
	for (const CompiledTemplate::Part& part : parts)
	{
		types.push_back(part.type);
		compiled.interfaces.resize(std::max<std::size_t>(compiled.interfaces.size(), part.type->interface + 1));
		compiled.interfaces[part.type->interface] = 1;
	}
	std::ranges::sort(types, {}, &ComponentType::index);
	std::ranges::copy_if(
		types, std::back_inserter(compiled.natives), [](const ComponentType* type) { return type->native; });
	compiled.allTypes = scripts.ListTypes(types);
}

ScriptValue TemplateCompiler::GetScriptTemplate(const std::string& name)
{
	if (const auto found = scriptTemplates.find(name); found != scriptTemplates.end())
		return found->second;
	const ScriptValue root = data.templates.ResolveForScript(name, realm);
	scriptState.AddConstant(fmt::format("{}{}", TemplateConstant, name), root);
	return scriptTemplates[name] = root;
}

std::optional<ScriptValue> TemplateCompiler::FindConstant(const std::string& name)
{
	if (!name.starts_with(TemplateConstant))
		return std::nullopt;
	const std::string templateName = name.substr(TemplateConstant.size());
	return data.templates.Exists(templateName) ? GetScriptTemplate(templateName) : ScriptValue();
}

std::vector<SchemaProblem> TemplateCompiler::Validate(const ParamNode& root)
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
		const ComponentType* type = registry.FindType(node.name);
		if (node.IsAttribute() && node.name != "@parent")
			refuse(node,
				fmt::format(
					"<Entity> has no attribute {}{}", node.name.substr(1), Suggest(node.name.substr(1), {"parent"})));
		else if (!type && !node.IsAttribute())
			problems.push_back(DescribeUnknown(node));
		if (!type || type->dormant)
			continue;
		if (type->native && type->native->isReplaceable && type->system)
			refuse(node, fmt::format("<{}> is a part of the system entity alone; remove it", node.name));
		else if (const auto [rival, isNew] = seen.emplace(type->interface, &node); !isNew)
			refuse(node,
				fmt::format(
					"<{0}> and <{1}> ({2}) both have the interface {3}, and an entity holds one; remove one, or "
					"add <{1} disable=\"\"/>",
					node.name, rival->second->name, rival->second->origin.ToPosition().ToString(),
					registry.interfaces.NameOf(type->interface)));
		const Schema& schema = GetSchema(*type);
		if (data.accepted.contains({&schema, &node}))
			continue;
		const std::vector<SchemaProblem> found = schema.Validate(node);
		if (found.empty())
			data.accepted.emplace(&schema, &node);
		problems.insert(problems.end(), found.begin(), found.end());
	}
	return problems;
}

SchemaProblem TemplateCompiler::DescribeUnknown(const ParamNode& node) const
{
	const std::string hint = Suggest(node.name, registry.ListTypeNames(), "<", ">");
	return {{Severity::Error, node.origin.ToPosition(),
				fmt::format(
					"<{}> is not a component{}", node.name, hint.empty() ? "; no loaded script registers it" : hint),
				{}},
		false, true};
}

const Schema& TemplateCompiler::GetSchema(const ComponentType& type)
{
	const Schema*& schema = schemas[&type];
	try
	{
		return *(schema = schema ? schema : &data.schemas->Get(type.schema));
	}
	catch (const Error& error)
	{
		throw Error(
			type.registeredAt, "the Schema of {} is not valid RELAX NG: {}", type.name, error.GetDiagnostic().message);
	}
}

std::vector<std::string> TemplateCompiler::ListBuilt() const
{
	std::vector<std::string> names;
	for (const auto& [name, compiled] : built)
		names.push_back(name);
	std::ranges::sort(names);
	return names;
}

} // namespace maniple
