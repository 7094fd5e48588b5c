#pragma once

#include "simulation/entities/RangeMarks.h"
#include "simulation/entities/TemplateCompiler.h"
#include "simulation/messages/MessageBus.h"
#include "simulation/runtime/ReadOnlyMode.h"

namespace maniple
{

class PackedStore;

/// Which entities live, what each is made of, and how they are made and destroyed.
class EntityStore
{
public:
	/// The limit that `AddMany` and `RequireRoom` put on the living entities.
	static constexpr std::uint32_t MaxCount = 16'000'000;

	/// `owner` is only passed on, in the `Entity` that a native component gets.
	EntityStore(World& owner, const Registry& types, const ScriptTables& tables, CallGuard& calls,
		const ReadOnlyMode& mode, TemplateCompiler& compiler, MessageBus& bus);
	~EntityStore();

	/// A template that cannot be built is a failure of the world; if that goes on, the result is `InvalidEntity`.
	EntityId Add(const std::string& templateName, bool local = false);

	/// Makes `count` entities with consecutive ids, and returns the lowest. It fails as `Add` does.
	EntityId AddMany(const std::string& templateName, std::uint32_t count);

	/// Ends the match unless this many more are within the limit, and within the machine's memory.
	void RequireRoom(double count) const;

	/// As `Add`, with the id that a map gives it, which must be reserved and free.
	EntityId AddAs(EntityId entity, const std::string& templateName);

	/// Puts every system component on entity 1.
	void AddSystem();

	/// Queues the entity for `Flush`. A repeated or dead id is ignored.
	void Destroy(EntityId entity);
	void DestroyMany(EntityId first, std::uint32_t count);
	void Flush();

	/// `parameters` is JSON, as scripts see a component's template. Throws if the entity has that interface already.
	void AddComponent(EntityId entity, const std::string& type, const std::string& parameters);

	/// Removes it at once. Returns whether the entity had such a component.
	bool RemoveComponent(EntityId entity, InterfaceId interface);

	/// What the entity is made of; null if it does not exist.
	const CompiledTemplate* Find(EntityId entity) const { return templateOf.Get(entity); }

	/// See `IdTable::Next`.
	EntityId Next(EntityId after) const { return templateOf.Next(after); }

	/// As `Next`, among those with no packed component.
	EntityId NextUnpacked(EntityId after) const;

	/// As `Next`, among those whose template is not `isAllPacked`.
	EntityId NextNotAllPacked(EntityId after) const;

	PackedStore& GetPacked() const { return *packed; }
	std::size_t Count() const { return templateOf.Count(); }

	/// "entity 5 (units/archer)".
	std::string Describe(EntityId entity) const;

	/// Makes an entity of a save exist, with no components so far. The system entity has no template name.
	void Restore(EntityId entity, const std::string& templateName, std::optional<TemplateOverrides> overrides);

	/// As `Restore`, for consecutive ids, with no overrides.
	void RestoreMany(EntityId first, std::uint32_t count, const std::string& templateName);

	/// Makes one component of a living entity, and runs its `Init`.
	void Create(EntityId entity, const CompiledTemplate::Part& part);

	/// Tells of a change in what the entity is made of: `Track` of the system components, then `Attach` of its own.
	void NotifyChanged(EntityId entity);

	/// Forgets every entity, and tells no component.
	void Clear();

	/// Rises whenever a living entity gains or loses a component.
	std::uint32_t CountComponentChanges() const { return componentChangeCount; }

	/// For the hash: where `NextUnpacked` has gained or lost an entity.
	RangeMarks& GetUnpackedChanges() { return unpackedChanges; }

	/// Whether an entity is gaining or losing components, which trackers may not have been told yet.
	bool IsBuilding() const { return !building.empty(); }

	/// The entities that have gained or lost a component, by id.
	const std::map<EntityId, std::unique_ptr<CompiledTemplate>>& GetOverridden() const { return overridden; }

	/// For `ScriptState`: the `this.template` of each component that a script has added, by a name for saves.
	ScriptState::Named ListAddedParams() const;
	ScriptValue FindAddedParams(const std::string& name) const;

	/// The id that `Add` will give next.
	EntityId GetNextId() const { return nextId; }

	/// Has `Add` give no id below `limit`, so that `AddAs` can use those.
	void ReserveIds(EntityId limit) { nextId = std::max(nextId, limit); }

	/// The entities that the next `Flush` will destroy, in order.
	const std::deque<EntityId>& GetDestructionQueue() const { return destructionQueue; }

	/// For loading.
	void RestoreCounters(EntityId next, std::span<const EntityId> queued);

private:
	class Busy;

	void Build(EntityId entity, const CompiledTemplate& compiled);
	void Place(EntityId first, std::uint32_t count, const CompiledTemplate& compiled);
	void Remove(EntityId entity);
	void RemoveAllPacked();
	void RemoveNative(EntityId entity, const ComponentType& type);
	const CompiledTemplate& RequireChangeable(EntityId entity) const;
	void SetOverrides(EntityId entity, const std::string& templateName, TemplateOverrides overrides);
	void RequireWritable(bool isLocal = false) const;

	World& world;
	const Registry& registry;
	const ScriptTables& scripts;
	CallGuard& guard;
	const ReadOnlyMode& readOnly;
	TemplateCompiler& templates;
	MessageBus& messages;
	const std::unique_ptr<PackedStore> packed;
	IdTable<const CompiledTemplate*> templateOf;
	std::map<EntityId, std::unique_ptr<CompiledTemplate>> overridden;
	RangeMarks unpackedChanges;
	std::uint32_t componentChangeCount = 0;
	std::deque<EntityId> destructionQueue;
	EntityId nextId = SystemEntity + 1;
	EntityId nextLocalId = FirstLocalEntity;

	// The entities that are in the middle of a change. A handler can start another, so these are stacks.
	std::vector<EntityId> building; ///< Their components are being made.
	std::vector<EntityId> dying; ///< They have been sent `Destroy`.
	std::vector<EntityId> dismantling; ///< Their `Deinit` methods are running.
};

} // namespace maniple
