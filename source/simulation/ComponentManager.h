#pragma once

#include "serialization/HashTree.h"
#include "simulation/runtime/ScriptRegistrar.h"
#include "simulation/state/SavedState.h"

namespace maniple
{

/// Builds entities out of components, lets components find and message each other, and saves and hashes them all.
///
/// This is the front of `simulation/`. Each job is done by a part in a sub-folder, which the method names. A `World`
/// owns one manager and runs the tick. docs/concepts.md explains the ideas.
class ComponentManager
{
public:
	/// It starts with the C++ types of `setup.natives`. `saved` is the state that `Load` will get, if any.
	/// It never looks into `owner`, and only puts it in the `Entity` handles that native components get.
	ComponentManager(World& owner, const WorldSetup& setup, GameData& data, WorldState& state, Realm& realm,
		ScriptState& scriptState, const StateGraph* saved);
	ComponentManager(const ComponentManager&) = delete;
	ComponentManager& operator=(const ComponentManager&) = delete;

	// Registering types, while scripts load: types/Registry.h and runtime/ScriptRegistrar.h.
	// A C++ type is declared with `MANIPLE_COMPONENT` instead, and added through GameNatives.h.

	/// Defines `IID_name`.
	void RegisterInterface(const std::string& name) { registrar.AddInterface(name); }

	/// Defines `MT_name`.
	void RegisterMessageType(const std::string& name) { registrar.AddMessageType(name); }

	/// Makes a script's class a component type, which templates name as `<name>`. Its methods `OnX` and `OnGlobalX`
	/// subscribe it to the message `X`. Types get messages in the order of their registration.
	void RegisterComponentType(InterfaceId interface, const std::string& name, const ScriptValue& constructor,
		Registration kind = Registration::Plain);

	/// If a script failed to load: registers a stand-in for each type that `saved` has and the scripts do not.
	void RegisterDormantTypes(const StateGraph& saved);

	/// Ends registration; only then can there be entities. See `ScriptTables::Seal` for `describeNative`.
	void FinishRegistration(const std::function<ScriptValue(const ComponentType&)>& describeNative);

	// Creating and destroying entities: entities/EntityStore.h and entities/TemplateCompiler.h.

	/// Makes each component that the template names, runs its `Init`, and posts `Create`. A template that cannot be
	/// built is a failure of the match; if the match keeps going, the result is `InvalidEntity`.
	EntityId AddEntity(const std::string& templateName) { return entities.Add(templateName); }

	/// As `AddEntity`, for one that exists on this machine alone and is in no save or hash.
	EntityId AddLocalEntity(const std::string& templateName) { return entities.Add(templateName, true); }

	/// Queues the entity for `FlushDestroyedEntities`, which each tick ends with.
	void DestroyEntity(EntityId entity) { entities.Destroy(entity); }

	/// For each queued entity: posts `Destroy`, runs each `Deinit`, and drops the components.
	void FlushDestroyedEntities() { entities.Flush(); }

	/// `parameters` is JSON, and takes the place of the component's node in a template.
	void AddComponent(EntityId entity, const std::string& type, const std::string& parameters)
	{
		entities.AddComponent(entity, type, parameters);
	}

	/// Returns whether the entity had a component with that interface.
	bool RemoveComponent(EntityId entity, InterfaceId interface) { return entities.RemoveComponent(entity, interface); }

	/// What `Engine.GetTemplate` gives: for a name that is no template, a logged error and `undefined`.
	ScriptValue GetTemplateForScript(const std::string& name, bool validate);

	// Finding components. Scripts do this within JS, in js/Query.js.

	/// The entity's component with that interface, in either language; false if there is none.
	/// `Entity::Query<IPosition>()` is the typed way to call this.
	ComponentRef QueryInterface(EntityId entity, InterfaceId interface) const;

	/// The same component as scripts see it, or null.
	ScriptValue QueryScriptInterface(EntityId entity, InterfaceId interface) const
	{
		return scripts.Query(entity, interface);
	}

	/// What a native component's methods and handlers get as `self`.
	Entity GetHandle(EntityId entity) const { return {world, entity}; }

	// Sending the messages of Messages.h: messages/MessageBus.h. Those that scripts define stay in js/Dispatch.js.
	// Delivery is immediate: every handler has run when the call returns.

	/// To the entity's own `On` handlers, and then to every `OnGlobal` handler. `Entity::Post` is the typed way.
	void PostMessage(EntityId entity, MessageId type, const void* message) { messages.Post(entity, type, message); }

	/// To the `On` and `OnGlobal` handlers of all entities.
	void BroadcastMessage(MessageId type, const void* message) { messages.Broadcast(type, message); }

	template<class Message>
	void BroadcastMessage(const Message& message)
	{
		BroadcastMessage(MessageIdOf<Message>, &message);
	}

	/// Has `observer` told of each handler that runs; null for none. Call it between ticks. While there is one, each
	/// handler costs two calls into C++.
	void SetObserver(HandlerObserver* observer);

	// Running native systems: systems/Scheduler.h.

	void RunSystems(TickStage stage) { scheduler.Run(stage); }

	// Saving and hashing, between ticks: state/. They throw, naming the entity, component and path, if a script holds
	// something that cannot be saved.

	/// All of the simulation's state, as docs/reference/save-format.md describes it.
	std::string Save() { return SaveState(parts); }

	/// The bytes of `Save`. In a world that is being hashed, it shares with earlier snapshots what has not changed.
	StateSnapshot Snapshot() { return SnapshotState(parts); }

	/// The sections of one entity alone, for showing.
	std::string SaveEntity(EntityId entity) { return SaveEntityState(parts, entity); }

	/// The same on every machine that has run the same match. The leaves are the hashes of single components.
	/// Without them, only the components that have changed since the last call are written again.
	HashTree Hash(bool withLeaves = false) { return HashState(parts, withLeaves); }

	/// The result of `Hash`, from every script and native component anew. It is for checking and timing that.
	HashTree HashAfresh() { return HashStateAfresh(parts); }

	/// Fills a manager that has no entities. `World::Load` calls it, and describes the parameters.
	void Load(const StateGraph& saved, bool dataChanged, const ComponentManager* before);

	// The parts, for code that needs more than the above.

	Registry& GetRegistry() { return registry; }
	ScriptTables& GetScripts() { return scripts; }
	CallGuard& GetGuard() { return guard; }
	const CallGuard& GetGuard() const { return guard; }
	ReadOnlyMode& GetReadOnlyMode() { return readOnly; }
	InitAttributes& GetAttributes() { return attributes; }
	const InitAttributes& GetAttributes() const { return attributes; }
	TemplateCompiler& GetTemplates() { return templates; }
	EntityStore& GetEntities() { return entities; }
	const EntityStore& GetEntities() const { return entities; }
	const Scheduler& GetScheduler() const { return scheduler; }

private:
	World& world;

	// Each part is given those above it that it needs.
	Registry registry;
	ScriptTables scripts;
	ScriptRegistrar registrar;
	CallGuard guard;
	ReadOnlyMode readOnly;
	InitAttributes attributes;
	MessageBus messages;
	TemplateCompiler templates;
	EntityStore entities;
	Scheduler scheduler;
	std::shared_ptr<NativeCache> nativeCache;
	const StateContext parts;
};

} // namespace maniple
