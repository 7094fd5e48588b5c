#pragma once

#include "simulation/Blueprints.h"

namespace maniple
{

class PackedStore;

/// Which entities live, what each is made of, and their births and deaths.
class Entities
{
public:
	/// The most that `AddMany` and `RequireRoom` let live at once.
	static constexpr std::uint32_t Most = 16'000'000;

	explicit Entities(World& owner);
	~Entities();

	/// A template that cannot be built is a failure of the world; if that goes on, the result is `InvalidEntity`.
	EntityId Add(const std::string& templateName, bool local = false);

	/// With consecutive ids. Returns the first, or as `Add` does.
	EntityId AddMany(const std::string& templateName, std::uint32_t count);

	/// Ends the match unless this many more are within the limit, and within the machine's memory.
	void RequireRoom(double count) const;

	/// With the id that a map gives it, which must be below `nextId` and free.
	EntityId AddAs(EntityId entity, const std::string& templateName);

	/// Puts every system component on entity 1.
	void AddSystem();

	/// Queues the entity for `Flush`. A repeated or dead id is ignored.
	void Destroy(EntityId entity);
	void DestroyMany(EntityId first, std::uint32_t count);
	void Flush();

	/// `parameters` is JSON, as scripts see a component's template. Throws if the entity has that interface already.
	void AddComponent(EntityId entity, const std::string& type, const std::string& parameters);

	/// At once. Returns whether there was one.
	bool RemoveComponent(EntityId entity, InterfaceId interface);

	/// Null for an entity that does not live.
	const Blueprint* Find(EntityId entity) const { return blueprints.Get(entity); }

	/// See `IdTable::Next`.
	EntityId Next(EntityId after) const { return blueprints.Next(after); }

	/// The same, among those with no packed component.
	EntityId NextUnpacked(EntityId after) const;

	/// The same, among those whose blueprint is not `isMass`.
	EntityId NextNotMass(EntityId after) const;

	PackedStore& GetPacked() const { return *packed; }
	std::size_t Count() const { return blueprints.Count(); }

	/// "entity 5 (units/archer)".
	std::string Describe(EntityId entity) const;

	/// Makes an entity of a save live, with no components so far. The system entity has no template name.
	void Restore(EntityId entity, const std::string& templateName, std::optional<Amendments> amendments);

	/// The same for some consecutive ones, with no amendments.
	void RestoreMany(EntityId first, std::uint32_t count, const std::string& templateName);

	/// Makes one component of a living entity, and runs its `Init`.
	void Create(EntityId entity, const Blueprint::Part& part);

	/// Tells the services and the entity's own native components what it is now made of.
	void Announce(EntityId entity);

	/// Forgets every entity, and tells no component.
	void Clear();

	/// Rises whenever a living entity gains or loses a component.
	std::uint32_t CountAmendments() const { return amendmentCount; }

	/// Entities that have been amended, by id.
	const std::map<EntityId, std::unique_ptr<Blueprint>>& GetAmended() const { return amended; }

	EntityId nextId = SystemEntity + 1;
	std::deque<EntityId> doomed;

private:
	class Busy;

	void Build(EntityId entity, const Blueprint& blueprint);
	void Place(EntityId first, std::uint32_t count, const Blueprint& blueprint);
	void Remove(EntityId entity);
	void RemoveMass();
	void RemoveNative(EntityId entity, const ComponentType& type);
	const Blueprint& RequireAmendable(EntityId entity) const;
	void SetAmendments(EntityId entity, const std::string& templateName, Amendments amendments);
	void RequireWritable(bool isLocal = false) const;

	World& world;
	const std::unique_ptr<PackedStore> packed;
	IdTable<const Blueprint*> blueprints;
	std::map<EntityId, std::unique_ptr<Blueprint>> amended;
	std::uint32_t amendmentCount = 0;
	EntityId nextLocalId = FirstLocalEntity;
	std::vector<EntityId> building; ///< Those whose components are being made, innermost last.
	std::vector<EntityId> dying; ///< Likewise, from the Destroy message on.
	std::vector<EntityId> dismantling; ///< Likewise, from the first `Deinit` on.
};

} // namespace maniple
