#include "simulation/GameNatives.h"

#include "simulation/packed/PackedLayout.h"
#include "simulation/types/NameTable.h"

namespace maniple
{

static_assert(EngineInterfaces.size() < GameNatives::FirstInterface);
static_assert(GameNatives::FirstInterface + GameNatives::MaxInterfaces == NameTable::FirstScriptNumber);

void GameNatives::AddInterface(InterfaceId id, std::string_view name)
{
	for (const auto& [otherId, other] : catalog.interfaces)
	{
		if (otherId == id && other != name)
			throw Error("the {} interfaces {} and {} both have the number {}; give the newer one another",
				id < FirstInterface ? "engine's" : "game's", other, name, id % FirstInterface);
		if (otherId != id && other == name)
			throw Error("there is already an interface named {}; give the game's another name", name);
	}
	catalog.interfaces.emplace(id, name);
}

void GameNatives::AddType(NativeType type)
{
	if (std::ranges::any_of(catalog.types,
			[&](const NativeType& other) { return other.name == type.name || other.alias == type.name; }))
		throw Error(
			"there is already a component type named {}; give the game's another name, and add it once", type.name);
	catalog.types.push_back(std::move(type));
}

void GameNatives::AddPacked(PackedLayout layout)
{
	if (std::ranges::any_of(catalog.packed, [&](const auto& other) { return other->name == layout.name; }))
		throw Error(
			"there is already a packed type named {}; give the game's another name, and add it once", layout.name);
	catalog.packed.push_back(std::make_shared<const PackedLayout>(std::move(layout)));
}

void GameNatives::AddSystem(std::shared_ptr<const System> system)
{
	auto place = catalog.systems.end();
	if (!system->before.empty())
	{
		place = std::ranges::find_if(catalog.systems, [&](const auto& other) { return other->name == system->before; });
		if (place == catalog.systems.end())
			throw Error("the system {} is to go before {}, which has not been added", system->name, system->before);
	}
	catalog.systems.insert(place, std::move(system));
}

__attribute__((weak)) void DescribeGame(GameNatives&) {}

} // namespace maniple
