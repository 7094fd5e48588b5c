#include "simulation/EngineApi.h"
#include "simulation/World.h"

namespace maniple
{

ScriptValue GetTemplateForScript(World& world, const std::string& name, bool validate)
{
	ScriptValue result;
	world.GuardNative([&] {
		try
		{
			if (validate)
				world.GetBlueprints().Get(name);
			result = world.GetBlueprints().GetScriptTemplate(name);
		}
		catch (const UnknownTemplate& error)
		{
			// Scripts ask for names to find out whether they exist, so this does not end the match.
			world.GetLog().report(world.GetRealm().DescribeHere(error.GetDiagnostic().message));
		}
	});
	return result;
}

void DefineEntityApi(World& world, const ScriptValue& engine)
{
	Realm& realm = world.GetRealm();
	Entities& entities = world.GetEntities();
	DefineFunction(realm, engine, "AddEntity", [&entities](const std::string& name) { return entities.Add(name); });
	DefineFunction(
		realm, engine, "AddLocalEntity", [&entities](const std::string& name) { return entities.Add(name, true); });
	DefineFunction(realm, engine, "DestroyEntity", [&entities](EntityId entity) { entities.Destroy(entity); });
	DefineFunction(realm, engine, "FlushDestroyedEntities", [&entities] { entities.Flush(); });
	DefineFunction(realm, engine, "AddComponent",
		[&world](EntityId entity, const std::string& type, const ScriptValue& parameters) {
			world.GetEntities().AddComponent(entity, type, parameters.ToJson());
			return world.GetScripts().Query(entity, world.GetRegistry().FindType(type)->interface);
		});
	DefineFunction(realm, engine, "RemoveComponent",
		[&entities](EntityId entity, InterfaceId interface) { return entities.RemoveComponent(entity, interface); });
	DefineFunction(realm, engine, "GetTemplate",
		[&world](const std::string& name) { return GetTemplateForScript(world, name, true); });
	DefineFunction(realm, engine, "GetTick", [&world] { return world.GetTick(); });
	DefineFunction(realm, engine, "EndMatch", [&world] { world.hasEnded = true; });
	DefineFunction(realm, engine, "EmitEvent", [&world](const std::string& type, const ScriptValue& data) {
		world.Emit({type, data.ToJson()});
	});
}

} // namespace maniple
