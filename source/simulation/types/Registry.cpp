#include "simulation/types/Registry.h"

#include "serialization/StateWriter.h"

namespace maniple
{
namespace
{

/// From number 1, with an empty name for each number that is not used.
std::vector<std::string> NativeInterfaceNames(const InterfaceNames& interfaces)
{
	std::vector<std::string> names(interfaces.rbegin()->first);
	for (const auto& [id, name] : interfaces)
		names[id - 1] = name;
	return names;
}

std::vector<std::string> EngineMessageNames()
{
	std::vector<std::string> names;
	for (const MessageType& type : GetMessageTypes())
		names.emplace_back(type.name);
	return names;
}

} // namespace

std::uint32_t detail::NextNativeKey()
{
	static std::uint32_t next = 0;
	return next++;
}

InterfaceNames ListEngineInterfaces()
{
	InterfaceNames names;
	for (const std::string_view name : EngineInterfaces)
		names.emplace(static_cast<InterfaceId>(names.size() + 1), name);
	return names;
}

std::string SaveNativeComponent(const ComponentType& type, EntityId entity)
{
	const void* component = type.pool->Find(entity);
	if (!component || !type.native->write)
		return {};
	StateWriter writer(StateWriter::Purpose::Save);
	writer.BeginType(type.name, type.version);
	writer.BeginComponent(entity);
	type.native->write(component, writer);
	writer.EndType();
	return writer.FinishSave();
}

Registry::Registry(const NativeCatalog& catalog, PinnedNames pinned) :
	interfaces(NativeInterfaceNames(catalog.interfaces), std::move(pinned.interfaces)),
	messages(EngineMessageNames(), std::move(pinned.messages))
{
	for (const NativeType& native : catalog.types)
	{
		ComponentType& type = AddType(std::string(native.name), native.interface);
		type.schema = native.schema;
		type.version = native.version;
		type.system = native.system;
		type.essential = native.system && std::ranges::any_of(catalog.systems, [&](const auto& system) {
			return std::ranges::find(system->needs, native.key, &System::Need::key) != system->needs.end();
		});
		type.native = &native;
		type.pool = std::make_unique<NativePool>(native);
		if (!native.alias.empty())
			typesByName.emplace(native.alias, &type);
		if (native.interface != 0)
			implementers[native.interface].natives.push_back(&type);
		implementers[native.interface].hasScripts = false;
		pools.resize(std::max<std::size_t>(pools.size(), native.key + 1));
		pools[native.key] = type.pool.get();
		if (native.track)
			trackers.push_back(&type);
	}
}

void Registry::Retire(ComponentType& type)
{
	std::erase(implementers[type.interface].natives, &type);
	type.interface = 0;
	typesByName.erase(type.name);
	// No script or template can write a name with a space.
	type.name = "engine " + std::string(type.native->name);
	typesByName.emplace(type.name, &type);
}

void Registry::DisplaceSystem(InterfaceId interface)
{
	for (ComponentType& type : types)
		if (type.native && type.native->isReplaceable && type.system && type.interface == interface)
			Retire(type);
}

ComponentType& Registry::AddType(const std::string& name, InterfaceId interface)
{
	if (ComponentType* taken = FindType(name); taken && taken->native && taken->native->isReplaceable)
		Retire(*taken);
	else if (taken)
	{
		if (taken->native)
			throw Error("{} is a component type of the engine; choose another name", name);
		throw Error(
			"the component type {} is already registered, at {}; to change it, use Engine.ReRegisterComponentType",
			name, taken->registeredAt.ToString());
	}
	types.push_back({name, static_cast<std::uint32_t>(types.size()), interface});
	typesByName.emplace(name, &types.back());
	implementers.resize(interfaces.GetLimit());
	implementers[interface].hasScripts = true;
	return types.back();
}

ComponentType* Registry::FindType(std::string_view name) const
{
	const auto found = typesByName.find(name);
	return found == typesByName.end() ? nullptr : found->second;
}

std::vector<std::string> Registry::ListTypeNames() const
{
	std::vector<std::string> names;
	for (const auto& [name, type] : typesByName)
		if (type->interface != 0)
			names.push_back(name);
	return names;
}

const Registry::Implementers& Registry::GetImplementers(InterfaceId interface) const
{
	static const Implementers none;
	return interface < implementers.size() ? implementers[interface] : none;
}

} // namespace maniple
