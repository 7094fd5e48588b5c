#pragma once

#include "simulation/InterfaceIds.h"
#include "simulation/Messages.h"

namespace maniple
{

class World;
struct ComponentRef;

/// An id with its world: what a native component uses to reach the others.
struct Entity
{
	World& world;
	EntityId id;

	/// Nothing if the entity has no component with that interface. The result is valid until the end of the tick.
	template<class Interface>
	std::optional<Interface> Query() const;

	/// Throws, naming the entity, its template and the interface, if there is none.
	template<class Interface>
	Interface Require() const;

	template<class Message>
	void Post(const Message& message) const
	{
		Post(MessageIdOf<Message>, &message);
	}

	Entity System() const { return {world, SystemEntity}; }

private:
	ComponentRef Find(InterfaceId interface) const;
	void Post(MessageId type, const void* message) const;
	[[noreturn]] void RefuseMissing(InterfaceId interface) const;
};

/// A component in either language.
struct ComponentRef
{
	Entity self;
	void* native = nullptr;
	const void* methods = nullptr; ///< The native type's table for the interface.
	ScriptValue script;
	Realm* realm = nullptr; ///< Set for a script component.

	explicit operator bool() const { return native || realm; }
};

template<class Interface>
std::optional<Interface> Entity::Query() const
{
	ComponentRef found = Find(Interface::Id);
	return found ? std::optional(Interface{std::move(found)}) : std::nullopt;
}

template<class Interface>
Interface Entity::Require() const
{
	ComponentRef found = Find(Interface::Id);
	if (!found)
		RefuseMissing(Interface::Id);
	return {std::move(found)};
}

} // namespace maniple
