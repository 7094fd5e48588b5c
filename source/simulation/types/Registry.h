#pragma once

#include "simulation/types/NameTable.h"
#include "simulation/types/NativePool.h"
#include "simulation/types/NativeType.h"

#include <deque>

namespace maniple
{

class PackedPool;

/// A component type of one world, in either language.
struct ComponentType
{
	struct Subscription
	{
		MessageId message = 0;
		bool global = false;
		std::string method;
	};

	std::string name;
	std::uint32_t index = 0; ///< Its place in the order of registration, which is the order of delivery.
	InterfaceId interface = 0;
	std::string schema;
	std::uint32_t version = 0;
	bool system = false;
	bool dormant = false; ///< Only holds the saved state of a type whose script failed to load.
	bool essential = false; ///< A native system component that a system needs, so it cannot be added or removed.
	SourcePosition registeredAt;

	const NativeType* native = nullptr;
	std::unique_ptr<NativePool> pool;

	PackedPool* packed = nullptr; ///< For a packed type, whose `constructor` only makes wrappers for scripts.

	ScriptValue constructor;
	std::vector<Subscription> subscriptions;
};

/// Saved state that holds this component alone; empty if the entity has none, or its type saves nothing.
std::string SaveNativeComponent(const ComponentType& type, EntityId entity);

/// The interfaces and message types that scripts registered in a saved world, in the order of their numbers.
struct PinnedNames
{
	std::vector<std::string> interfaces;
	std::vector<std::string> messages;
};
MANIPLE_FIELDS(PinnedNames, interfaces, messages);

/// The interfaces, message types and component types of one world.
class Registry
{
public:
	struct Implementers
	{
		std::vector<const ComponentType*> natives;
		std::vector<const ComponentType*> packed;
		bool hasScripts = false;
	};

	Registry(const NativeCatalog& catalog, PinnedNames pinned);

	/// Throws if the name is taken, unless by a replaceable native type.
	ComponentType& AddType(const std::string& name, InterfaceId interface);

	/// Lets a packed type be found by its interface. It must have its pool already.
	void AddPacked(const ComponentType& type) { implementers[type.interface].packed.push_back(&type); }

	/// By name or alias; null if there is none.
	ComponentType* FindType(std::string_view name) const;

	/// Hides the native system component of an interface from scripts, if it is replaceable. C++ keeps the use of it.
	void DisplaceSystem(InterfaceId interface);

	/// By `NativeKey`; null for a type that the catalog lacks.
	NativePool* FindPool(std::uint32_t key) const { return key < pools.size() ? pools[key] : nullptr; }

	/// The types that have a `Track`.
	const std::vector<const ComponentType*>& GetTrackers() const { return trackers; }

	const std::deque<ComponentType>& GetTypes() const { return types; }
	std::vector<std::string> ListTypeNames() const;
	const Implementers& GetImplementers(InterfaceId interface) const;

	NameTable interfaces;
	NameTable messages;

private:
	void Retire(ComponentType& type);

	std::deque<ComponentType> types;
	std::vector<NativePool*> pools;
	std::vector<const ComponentType*> trackers;
	std::map<std::string, ComponentType*, std::less<>> typesByName;
	std::vector<Implementers> implementers; ///< By interface.
};

} // namespace maniple
