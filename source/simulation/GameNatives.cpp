#include "simulation/GameNatives.h"

#include "simulation/types/NameTable.h"

namespace maniple
{

static_assert(EngineInterfaces.size() < GameNatives::FirstInterface);
static_assert(GameNatives::FirstInterface + GameNatives::MaxInterfaces == NameTable::FirstScriptNumber);

void GameNatives::AddInterface(InterfaceId id, std::string_view name)
{
	for (const auto& [otherId, other] : own.interfaces)
	{
		if (otherId == id && other != name)
			throw Error("the game's interfaces {} and {} both have the number {}; give the newer one another", other,
				name, id - FirstInterface);
		if (otherId != id && other == name)
			throw Error("there is already an interface named {}; give the game's another name", name);
	}
	own.interfaces.emplace(id, name);
}

void GameNatives::AppendTo(NativeCatalog& catalog) const
{
	for (const NativeType& type : own.types)
	{
		if (std::ranges::any_of(catalog.types,
				[&](const NativeType& other) { return other.name == type.name || other.alias == type.name; }))
			throw Error(
				"there is already a component type named {}; give the game's another name, and add it once", type.name);
		catalog.types.push_back(type);
	}
	catalog.interfaces.insert(own.interfaces.begin(), own.interfaces.end());
	catalog.systems.insert(catalog.systems.end(), own.systems.begin(), own.systems.end());
}

__attribute__((weak)) void DescribeGame(GameNatives&) {}

const GameNatives& GetGameNatives()
{
	static const GameNatives natives = [] {
		GameNatives game;
		DescribeGame(game);
		return game;
	}();
	return natives;
}

} // namespace maniple
