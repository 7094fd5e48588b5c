#include "simulation/EngineApi.h"
#include "simulation/World.h"

namespace maniple
{
namespace
{

/// These are written in JS, and `ScriptManager` has defined them.
void DescribeManagerApi(Realm& realm, const ScriptValue& engine)
{
	DescribeApi(realm, engine, "QueryInterface",
		{"<T = any>(entity: number, iid: InterfaceId<T>): T",
			"The component, or `null`. An argument that is no number is an error that cannot be caught."});
	DescribeApi(realm, engine, "GetEntitiesWithInterface",
		{"(iid: number): number[]", "Ids, ascending, without local entities."});
	DescribeApi(realm, engine, "GetComponentsWithInterface",
		{"<T = any>(iid: InterfaceId<T>): T[]", "The components, local ones too."});
	DescribeApi(realm, engine, "PostMessage",
		{"<T = any, M extends T = T>(entity: number, type: MessageType<T>, message?: M): void",
			"Handlers get the sender's own object. The engine's messages are copied, and need every field."});
	DescribeApi(realm, engine, "BroadcastMessage",
		{"<T = any, M extends T = T>(type: MessageType<T>, message?: M): void",
			"As `PostMessage`, but to every entity."});
	DescribeApi(realm, engine, "CallComponent",
		{"(entity: number, iid: number, method: string, ...rest: unknown[]): boolean",
			"Calls a method so that an error in it is that entity's. Gives whether the component is there."});
}

} // namespace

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
	DescribeManagerApi(realm, engine);
	DefineApi(realm, engine, "AddEntity", {"(template: string): number", "Makes an entity, and gives its id."},
		[&entities](const std::string& name) { return entities.Add(name); });
	DefineApi(realm, engine, "AddLocalEntity",
		{"(template: string): number", "Makes an entity that is in no save or hash, and gives its id."},
		[&entities](const std::string& name) { return entities.Add(name, true); });
	DefineApi(realm, engine, "DestroyEntity",
		{"(entity: number): void", "Queues its destruction, for the end of the tick."},
		[&entities](EntityId entity) { entities.Destroy(entity); });
	DefineApi(realm, engine, "FlushDestroyedEntities", {"(): void", "Destroys the doomed entities now."},
		[&entities] { entities.Flush(); });
	DefineApi(realm, engine, "AddComponent",
		{"(entity: number, type: string, parameters?: unknown): any",
			"Adds and gives a component. `parameters` is its `this.template`, and must fit its schema."},
		[&world](EntityId entity, const std::string& type, const ScriptValue& parameters) {
			world.GetEntities().AddComponent(entity, type, parameters.ToJson());
			return world.GetScripts().Query(entity, world.GetRegistry().FindType(type)->interface);
		});
	DefineApi(realm, engine, "RemoveComponent",
		{"(entity: number, iid: number): boolean",
			"Runs `Deinit` and removes it at once. Gives whether there was one."},
		[&entities](EntityId entity, InterfaceId interface) { return entities.RemoveComponent(entity, interface); });
	DefineApi(realm, engine, "GetTemplate",
		{"(name: string): any", "The checked, frozen template. For an unknown name, a logged error and `undefined`."},
		[&world](const std::string& name) { return GetTemplateForScript(world, name, true); });
	DefineApi(realm, engine, "GetTick", {"(): number", "The running tick, counted from 1."},
		[&world] { return world.GetTick(); });
	DefineApi(realm, engine, "EndMatch",
		{"(result?: { winners: number[] }): void",
			"Ends the match after this tick, for good. A result is also emitted as the event `ended`."},
		[&world](const ScriptValue& result) {
			if (world.GetReaders().IsReading())
				return world.GetReaders().Refuse("called Engine.EndMatch");
			if (!result.IsUndefined())
				FromScript<std::vector<PlayerId>>(result.IsObject() ? result.Get("winners") : ScriptValue(),
					"the winners in Engine.EndMatch({ winners })");
			world.hasEnded = true;
			if (result.IsObject())
				world.Emit({"ended", result.ToJson()});
		});
	DefineApi(realm, engine, "EmitEvent",
		{"(type: string, data?: unknown): void",
			"Adds JSON to the event log, which is no part of the state. `Gui.OnEvent` gets it."},
		[&world](const std::string& type, const ScriptValue& data) {
			world.Emit({type, data.ToJson()});
		});
}

} // namespace maniple
