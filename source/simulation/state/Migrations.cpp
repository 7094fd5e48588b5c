#include "simulation/state/Migrations.h"

#include "core/Text.h"
#include "serialization/Fields.h"
#include "simulation/packed/PackedStore.h"

namespace maniple
{

namespace
{

template<class Exists>
std::string FollowRenames(std::string name, const std::map<std::string, std::string>& renames, const Exists& exists)
{
	// The count stops the loop if the renames form a cycle.
	for (std::size_t left = renames.size(); left > 0 && renames.contains(name) && !exists(name); --left)
		name = renames.at(name);
	return name;
}

} // namespace

Migrations::Migrations(const StateContext& parts, const StateGraph& source) : StateContext(parts), graph(source)
{
	const ScriptValue& manager = scripts.GetExports();
	for (const auto& [key, renames] : {std::pair("templates", &templates), std::pair("types", &types)})
		for (const auto& pair : FromScript<std::vector<std::vector<std::string>>>(manager.Get("renames").Get(key)))
			renames->emplace(pair.at(0), pair.at(1));
	const StateGraph::Section* section = graph.FindSection(FixUpSection);
	const StateValue* saved = section ? section->Find(SystemEntity) : nullptr;
	const auto done = saved ? SavedValue(graph, *saved).As<std::vector<std::string>>() : std::vector<std::string>();
	fixUps = FromScript<std::vector<std::string>>(manager.CallMethod("restoreFixUps", {ToScript(realm, done)}));
}

std::string Migrations::TemplateNow(const std::string& saved) const
{
	if (templates.empty())
		return saved;
	// Each part of "foundation|house" is a template of its own.
	const std::size_t bar = saved.find('|');
	const std::string first = FollowRenames(
		saved.substr(0, bar), templates, [&](const std::string& name) { return data.templates.Exists(name); });
	return bar == std::string::npos ? first : first + "|" + TemplateNow(saved.substr(bar + 1));
}

std::string Migrations::TypeNow(std::string_view saved) const
{
	return FollowRenames(
		std::string(saved), types, [&](const std::string& name) { return registry.FindType(name) != nullptr; });
}

std::string_view Migrations::SavedNameOf(const ComponentType& type) const
{
	const auto isSaved = [&](std::string_view name) { return graph.FindSection(name) || graph.FindColumns(name); };
	for (const auto& [old, next] : types)
		if (!isSaved(type.name) && isSaved(old) && TypeNow(old) == type.name)
			return old;
	return type.name;
}

void Migrations::ReportType(std::string_view saved, std::uint32_t version, bool wasPacked) const
{
	if (saved.starts_with('@'))
		return;
	const Log& log = setup.log;
	const ComponentType* type = registry.FindType(TypeNow(saved));
	if (!type)
		return log.Warn({}, fmt::format("the mods no longer have the component {}; its state is dropped", saved));
	if (TypeNow(saved) != saved)
		log.Note(fmt::format("the component {} is now {}", saved, type->name));
	if ((type->packed != nullptr) != wasPacked)
		log.Warn(type->registeredAt,
			fmt::format("{} is {} packed, so its saved state is dropped", type->name, wasPacked ? "no longer" : "now"));
	else if (version < type->version && !type->native)
		log.Note(fmt::format("{} goes from version {} to {}", type->name, version, type->version));
}

void Migrations::Report() const
{
	for (const StateGraph::Section& section : graph.GetSections())
		ReportType(section.type, section.version, false);
	for (const ColumnSection& section : graph.GetColumns())
		ReportType(section.type, section.version, true);
	std::set<std::string> names;
	if (const StateGraph::Section* section = graph.FindSection(TemplateSection); section && !templates.empty())
		for (const StateGraph::Component& each : section->components)
			names.insert(SavedValue(graph, each.value).As<std::string>());
	if (const StateGraph::Section* section = graph.FindSection(KindListSection))
		for (const StateGraph::Component& each : section->components)
			for (const PackedKind& kind : SavedValue(graph, each.value).As<std::vector<PackedKind>>())
				names.insert(kind.name);
	for (const std::string& name : names)
		if (TemplateNow(name) != name)
			setup.log.Note(fmt::format("the template {} is now {}", name, TemplateNow(name)));
	for (const std::string& name : fixUps)
		setup.log.Note(fmt::format("the fix-up {} will run", Quote(name)));
}

bool Migrations::RunFixUps() const
{
	for (const std::string& name : fixUps)
		guard.Run(InvalidEntity, [&] { scripts.Call("runFixUp", {realm.NewString(name)}); });
	return !fixUps.empty();
}

void AddDormantTypes(const StateContext& parts, const StateGraph& saved)
{
	Registry& registry = parts.registry;
	const ScriptValue& manager = parts.scripts.GetExports();
	std::set<std::string, std::less<>> renamed;
	for (const auto& pair : FromScript<std::vector<std::vector<std::string>>>(manager.Get("renames").Get("types")))
		if (registry.FindType(pair.at(1)))
			renamed.insert(pair.at(0));
	const auto isLost = [&](std::string_view name) {
		return !name.starts_with('@') && !registry.FindType(name) && !renamed.contains(name);
	};
	for (const ColumnSection& section : saved.GetColumns())
		if (isLost(section.type))
			throw Error("a script failed to load, and without it the state of the packed component {} would be lost; "
						"mend the script",
				section.type);
	for (const StateGraph::Section& section : saved.GetSections())
	{
		if (!isLost(section.type))
			continue;
		ComponentType& type = registry.AddType(std::string(section.type), 0);
		type.dormant = true;
		type.version = section.version;
		type.system = section.Find(SystemEntity) != nullptr;
		type.constructor = manager.CallMethod("makeDormantClass");
		parts.setup.log.Warn({},
			fmt::format("a script failed to load, so {} does nothing; its state is kept for the next save", type.name));
	}
}

} // namespace maniple
