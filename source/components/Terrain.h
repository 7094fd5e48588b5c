#pragma once

#include "components/ground/Landscape.h"
#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(Terrain, (Script, GetGroundLevel, Fixed(Fixed, Fixed)), (Script, CalcNormal, Vector3(Fixed, Fixed)),
	(Script, GetKind, std::string(Fixed, Fixed)), (Script, GetMapSize, std::int32_t()),
	(Script, GetTilesPerSide, std::int32_t()));

/// The ground of the map. Without a map it is level at 0, and has no edge.
struct Terrain
{
	static constexpr bool IsSystem = true;

	Landscape land;

	bool IsBlank() const { return land.tiles == 0; }
	void Attach(Entity) const { IsBlank() ? void() : land.Check(); }

	Fixed GetGroundLevel(Fixed x, Fixed z) const { return land.HeightAt({x, z}); }
	Vector3 CalcNormal(Fixed x, Fixed z) const { return land.NormalAt({x, z}); }
	std::string GetKind(Fixed x, Fixed z) const { return land.KindAt({x, z}); }
	std::int32_t GetMapSize() const { return land.tiles * TileSize; }
	std::int32_t GetTilesPerSide() const { return land.tiles; }
};
MANIPLE_COMPONENT(Terrain, ITerrain, Saved(land));

MANIPLE_INTERFACE(WaterManager, (Script, GetWaterLevel, Fixed(Fixed, Fixed)), (Script, SetWaterLevel, void(Fixed)));

/// One level of water for the whole map.
struct WaterManager
{
	static constexpr bool IsSystem = true;

	Fixed level;

	bool IsBlank() const { return level == 0_fx; }
	Fixed GetWaterLevel(Fixed, Fixed) const { return level; }
	void SetWaterLevel(Fixed height, Entity self);
};
MANIPLE_COMPONENT(WaterManager, IWaterManager, Saved(level));

} // namespace maniple
