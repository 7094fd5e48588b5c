#pragma once

#include "components/terrain/TerrainData.h"
#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(Terrain, (Script, GetGroundLevel, Fixed(Fixed x, Fixed z), "Metres."),
	(Script, CalcNormal, Vector3(Fixed x, Fixed z), "The direction that is upright on the ground there."),
	(Script, GetKind, std::string(Fixed x, Fixed z), "The name of the tile's kind."),
	(Script, GetMapSize, std::int32_t(), "Metres a side; 0 with no map."),
	(Script, GetTilesPerSide, std::int32_t(), "A tile is 4 m."));

/// The ground of the map. Without a map it is level at 0, and has no edge.
struct Terrain
{
	static constexpr bool IsSystem = true;

	TerrainData land;

	bool IsBlank() const { return land.tiles == 0; }
	void Attach(Entity) const { IsBlank() ? void() : land.Check(); }

	Fixed GetGroundLevel(Fixed x, Fixed z) const { return land.HeightAt({x, z}); }
	Vector3 CalcNormal(Fixed x, Fixed z) const { return land.NormalAt({x, z}); }
	std::string GetKind(Fixed x, Fixed z) const { return land.KindAt({x, z}); }
	std::int32_t GetMapSize() const { return land.tiles * TileSize; }
	std::int32_t GetTilesPerSide() const { return land.tiles; }
};
MANIPLE_COMPONENT(Terrain, ITerrain, Saved(land));

MANIPLE_INTERFACE(WaterManager, (Script, GetWaterLevel, Fixed(Fixed x, Fixed z), "Metres; the same everywhere."),
	(Script, SetWaterLevel, void(Fixed level), "Broadcasts WaterChanged."),
	(Script, RecomputeWaterData, void(), "Does nothing here."));

/// One level of water for the whole map.
struct WaterManager
{
	static constexpr bool IsSystem = true;

	Fixed level;

	bool IsBlank() const { return level == 0_fx; }
	Fixed GetWaterLevel(Fixed, Fixed) const { return level; }
	void SetWaterLevel(Fixed height, Entity self);
	static void RecomputeWaterData() {}
};
MANIPLE_COMPONENT(WaterManager, IWaterManager, Saved(level));

} // namespace maniple
