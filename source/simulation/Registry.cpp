#include "simulation/Registry.h"

namespace maniple
{
namespace
{

std::vector<std::string> EngineMessageNames()
{
	std::vector<std::string> names;
	for (const MessageType& type : GetMessageTypes())
		names.emplace_back(type.name);
	return names;
}

} // namespace

Registry::Registry(const NativeCatalog& catalog, PinnedNames pinned) :
	interfaces({EngineInterfaces.begin(), EngineInterfaces.end()}, std::move(pinned.interfaces)),
	messages(EngineMessageNames(), std::move(pinned.messages))
{
	for (const NativeType& native : catalog.types)
	{
		ComponentType& type = AddType(std::string(native.name), native.interface);
		type.schema = native.schema;
		type.version = native.version;
		type.system = native.system;
		type.native = &native;
		type.pool = std::make_unique<NativePool>(native);
		if (!native.alias.empty())
			typesByName.emplace(native.alias, &type);
		implementers[native.interface].natives.push_back(&type);
		implementers[native.interface].hasScripts = false;
	}
}

ComponentType& Registry::AddType(const std::string& name, InterfaceId interface)
{
	if (const ComponentType* taken = FindType(name))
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
		names.push_back(name);
	return names;
}

const Registry::Implementers& Registry::GetImplementers(InterfaceId interface) const
{
	static const Implementers none;
	return interface < implementers.size() ? implementers[interface] : none;
}

} // namespace maniple
