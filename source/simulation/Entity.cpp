#include "simulation/Entity.h"

#include "simulation/World.h"

namespace maniple
{

ComponentRef Entity::Find(InterfaceId interface) const
{
	RefuseInSystem("query an interface");
	const Registry::Implementers& types = world.GetRegistry().GetImplementers(interface);
	for (const ComponentType* type : types.natives)
		if (void* component = type->pool->Find(id))
			return {*this, component, type->native->methods};
	if (types.hasScripts)
		if (ScriptValue component = world.GetScripts().Query(id, interface); component.IsObject())
			return {*this, nullptr, nullptr, std::move(component), &world.GetRealm()};
	return {*this};
}

void Entity::Post(MessageId type, const void* message) const
{
	RefuseInSystem("post a message but through its Outbox");
	world.GetMessenger().Post(id, type, message);
}

void Entity::RefuseMissing(InterfaceId interface) const
{
	throw Error("{} needs a component with the interface {}; add one to its template", world.GetEntities().Describe(id),
		world.GetRegistry().interfaces.NameOf(interface));
}

} // namespace maniple
