#pragma once

#include "simulation/World.h"
#include "simulation/types/Component.h"

namespace maniple
{

/// The access to a component type that a system must declare: reading if `T` is const, and else writing.
template<class T>
System::Need NeedOf()
{
	using Plain = std::remove_const_t<T>;
	return {NativeKey<Plain>, ComponentRegistration(static_cast<const Plain*>(nullptr)).name, !std::is_const_v<T>};
}

/// The components of one C++ type, by entity. It is valid until the end of the tick.
template<class T>
class Lookup
{
public:
	/// In a system that has not declared this use of the type, it throws.
	explicit Lookup(World& world) :
		pool(world.GetComponentManager().GetRegistry().FindPool(NativeKey<std::remove_const_t<T>>))
	{
		if (CurrentTask.system) [[unlikely]]
			CheckAccess(NeedOf<T>());
	}

	/// Null if the entity has none.
	T* Find(EntityId entity) const { return static_cast<T*>(pool->Find(entity)); }

	const NativePool& GetPool() const { return *pool; }

private:
	const NativePool* pool;
};

/// A component by its C++ type, where an interface would hide too much or cost too much. Null if there is none.
template<class T>
T* FindNative(Entity entity)
{
	return Lookup<T>(entity.world).Find(entity.id);
}

/// A native system component, by its C++ type.
template<class T>
T& Service(World& world)
{
	return *Lookup<T>(world).Find(SystemEntity);
}

} // namespace maniple
