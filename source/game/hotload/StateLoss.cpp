#include "game/hotload/StateLoss.h"

#include "script/ScriptLoader.h"
#include "simulation/bindings/EngineApi.h"

#include <cctype>

namespace maniple
{
namespace
{

constexpr std::string_view RemedyForMissingFile = "put the file back, or restart to play without it";

bool HasState(World& world, EntityId entity, const ComponentType& type)
{
	if (type.native || type.packed)
		return type.packed || type.native->write;
	const ScriptValue component = world.GetComponentManager().QueryScriptInterface(entity, type.interface);
	return component.IsObject() && std::ranges::any_of(component.Keys(), [](const std::string& key) {
		return key != "entity" && key != "template";
	});
}

/// Whether a script has the name as a whole word.
bool Mentions(std::string_view script, std::string_view name)
{
	const auto isWordAt = [&](std::size_t at) {
		return at < script.size() && (std::isalnum(static_cast<unsigned char>(script[at])) != 0 || script[at] == '_');
	};
	for (std::size_t at = 0; (at = script.find(name, at)) != std::string_view::npos; ++at)
		if (!isWordAt(at - 1) && !isWordAt(at + name.size()))
			return true;
	return false;
}

template<class IsLost>
void RequireStateless(World& world, const IsLost& isLost)
{
	const EntityStore& entities = world.GetEntities();
	for (EntityId entity = SystemEntity; entity != InvalidEntity && !IsLocal(entity); entity = entities.Next(entity))
		for (const CompiledTemplate::Part& part : entities.Find(entity)->parts)
			if (isLost(entity, *part.type) && HasState(world, entity, *part.type))
				throw Error("a file is gone or empty, and without it {} would lose the state of its {}; {}",
					entities.Describe(entity), part.type->name, RemedyForMissingFile);
}

} // namespace

void RequireNoStateIn(World& world, const std::set<std::string>& gone, const FileChanges& changes)
{
	const auto mayMove = [&](const ComponentType& type) {
		return std::ranges::any_of(changes, [&](const auto& change) {
			return !gone.contains(change.first) && change.first.ends_with(".js") && change.second &&
				change.second->find(type.name) != std::string::npos;
		});
	};
	std::set<const ComponentType*> lost;
	for (const ComponentType& type : world.GetComponentManager().GetRegistry().GetTypes())
		if (gone.contains(type.registeredAt.file) && !mayMove(type))
			lost.insert(&type);
	if (!lost.empty())
		RequireStateless(world, [&](EntityId, const ComponentType& type) { return lost.contains(&type); });
}

void RequireNothingLost(World& old, World& next)
{
	// By interface, because a component may have been renamed.
	RequireStateless(old, [&](EntityId entity, const ComponentType& type) {
		const CompiledTemplate* now = next.GetEntities().Find(entity);
		return now && !now->Has(type.interface) &&
			!now->FindPart(next.GetComponentManager().GetRegistry().FindType(type.name));
	});
	std::vector<std::string> lost = old.GetRealm().Global().Keys();
	const std::vector<std::string> kept = next.GetRealm().Global().Keys();
	// The name of a component type is a global too, but scripts reach its components through the interface.
	std::erase_if(lost, [&](const std::string& name) {
		return std::ranges::count(kept, name) > 0 || old.GetComponentManager().GetRegistry().FindType(name);
	});
	if (lost.empty())
		return;
	const FileSystem& files = next.GetData().files;
	std::vector<std::string> scripts;
	for (const auto& folder : ScriptFolders)
		std::ranges::move(files.List(folder.path, ".js", false), std::back_inserter(scripts));
	std::ranges::move(ListImports(next.GetSetup().engine, files, scripts), std::back_inserter(scripts));
	for (const std::string& path : scripts)
	{
		const std::string text = files.TryRead(path).value_or("");
		for (const std::string& name : lost)
			// The engine itself calls ProcessCommand.
			if (name == "ProcessCommand" || Mentions(text, name))
				throw Error("a file is gone or empty, and with it the global {}, which is still in use; {}", name,
					RemedyForMissingFile);
	}
}

} // namespace maniple
