#include "modules/zeroad/bots/BotMaps.h"

#include "components/pathfinding/Pathfinder.h"
#include "components/territory/TerritoryManager.h"
#include "script/TypedArrays.h"

namespace maniple
{

void BotMaps::Create()
{
	const auto makeMap = [&](std::size_t side, const ScriptValue& data) {
		ScriptValue map = realm.NewObject();
		map.Define("width", ToScript(realm, side));
		map.Define("height", ToScript(realm, side));
		map.Define("data", data);
		return map;
	};
	const std::int32_t size = Service<const Terrain>(world).GetMapSize();
	const auto metres = static_cast<std::size_t>(size);
	passability = NewTypedArray(realm, std::vector<std::uint16_t>(metres * metres));
	passabilityMap = makeMap(metres, passability);
	const std::size_t squares = (metres + TerritoryGrid::SquareSize - 1) / TerritoryGrid::SquareSize;
	territory = NewTypedArray(realm, std::vector<std::uint8_t>(squares * squares));
	territoryMap = makeMap(squares, territory);
	classes = realm.NewObject();
	for (const PassabilityClass& each : Service<Pathfinder>(world).GetConfig(world).classes)
	{
		classes.Define(each.name, ToScript(realm, 1U << exported.size()));
		exported.push_back({BitGrid(size)});
	}
}

void BotMaps::UpdatePassability()
{
	const std::int32_t side = Service<const Terrain>(world).GetMapSize();
	const std::span<std::uint16_t> cells = ViewTypedArray<std::uint16_t>(realm, passability, "the passability map");
	if (side == 0 || std::ssize(cells) != std::int64_t{side} * side)
		return;
	const PassabilityInputs inputs(world);
	for (std::size_t index = 0; index < exported.size(); ++index)
	{
		const PassabilityLayer& layer = *Service<Pathfinder>(world).GetLayer(index, InvalidPlayer, inputs);
		if (std::exchange(exported[index].version, layer.version) == layer.version)
			continue;
		const BitGrid& now = layer.routes.blocked;
		BitGrid& before = exported[index].blocked;
		for (std::int32_t y = 0; y < side; ++y)
		{
			if (std::equal(now.Row(y), now.Row(y) + now.WordsPerRow(), before.Row(y)))
				continue;
			for (std::int32_t word = 0; word < now.WordsPerRow(); ++word)
				for (std::uint64_t changed = now.Row(y)[word] ^ before.Row(y)[word]; changed != 0;
					 changed &= changed - 1)
					cells[y * side + word * 64 + std::countr_zero(changed)] ^= static_cast<std::uint16_t>(1U << index);
			before.Copy(now, {0, y, side, y + 1});
		}
	}
}

void BotMaps::AddTo(const ScriptValue& state)
{
	if (classes.IsUndefined())
		Create();
	UpdatePassability();
	const std::span<std::uint8_t> squares = ViewTypedArray<std::uint8_t>(realm, territory, "the territory map");
	const std::vector<std::uint8_t>& owners = Service<const TerritoryManager>(world).grid.squares;
	std::fill(std::copy_n(owners.begin(), std::min(owners.size(), squares.size()), squares.begin()), squares.end(), 0);
	state.Define("passabilityMap", passabilityMap);
	state.Define("territoryMap", territoryMap);
	state.Define("passabilityClasses", classes);
}

} // namespace maniple
