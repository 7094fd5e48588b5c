#include "simulation/bindings/WorldApi.h"

namespace maniple
{
namespace
{

/// These functions are written in JS, in js/, and so are already defined.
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

void DefineEntityApi(const ApiContext& context)
{
	ComponentManager& manager = context.manager;
	WorldState& state = context.state;
	Realm& realm = context.realm;
	const ScriptValue& engine = context.engine;
	DescribeManagerApi(realm, engine);
	DefineApi(realm, engine, "AddEntity", {"(template: string): number", "Makes an entity, and gives its id."},
		[&manager](const std::string& name) { return manager.AddEntity(name); });
	DefineApi(realm, engine, "AddLocalEntity",
		{"(template: string): number", "Makes an entity that is in no save or hash, and gives its id."},
		[&manager](const std::string& name) { return manager.AddLocalEntity(name); });
	DefineApi(realm, engine, "DestroyEntity",
		{"(entity: number): void", "Queues its destruction, for the end of the tick."},
		[&manager](EntityId entity) { manager.DestroyEntity(entity); });
	DefineApi(realm, engine, "FlushDestroyedEntities", {"(): void", "Destroys the doomed entities now."},
		[&manager] { manager.FlushDestroyedEntities(); });
	DefineApi(realm, engine, "AddComponent",
		{"(entity: number, type: string, parameters?: unknown): any",
			"Adds and gives a component. `parameters` is its `this.template`, and must fit its schema."},
		[&manager](EntityId entity, const std::string& type, const ScriptValue& parameters) {
			manager.AddComponent(entity, type, parameters.ToJson());
			return manager.QueryScriptInterface(entity, manager.GetRegistry().FindType(type)->interface);
		});
	DefineApi(realm, engine, "RemoveComponent",
		{"(entity: number, iid: number): boolean",
			"Runs `Deinit` and removes it at once. Gives whether there was one."},
		[&manager](EntityId entity, InterfaceId interface) { return manager.RemoveComponent(entity, interface); });
	DefineApi(realm, engine, "GetTemplate",
		{"(name: string): any", "The checked, frozen template. For an unknown name, a logged error and `undefined`."},
		[&manager](const std::string& name) { return manager.GetTemplateForScript(name, true); });
	DefineApi(realm, engine, "GetTick", {"(): number", "The running tick, counted from 1."},
		[&state] { return state.clock.tick; });
	DefineApi(realm, engine, "EndMatch",
		{"(result?: { winners: number[] }): void",
			"Ends the match after this tick, for good. A result is also emitted as the event `ended`."},
		[&state, &readOnly = manager.GetReadOnlyMode()](const ScriptValue& result) {
			if (readOnly.IsReading())
				return readOnly.Refuse("called Engine.EndMatch");
			if (!result.IsUndefined())
				FromScript<std::vector<PlayerId>>(result.IsObject() ? result.Get("winners") : ScriptValue(),
					"the winners in Engine.EndMatch({ winners })");
			state.hasEnded = true;
			if (result.IsObject())
				state.events.push_back({"ended", result.ToJson()});
		});
	DefineApi(realm, engine, "EmitEvent",
		{"(type: string, data?: unknown): void",
			"Adds JSON to the event log, which is no part of the state. `Gui.OnEvent` gets it."},
		[&state](const std::string& type, const ScriptValue& data) {
			state.events.push_back({type, data.ToJson()});
		});
}

} // namespace maniple
