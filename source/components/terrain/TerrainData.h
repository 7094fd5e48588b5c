#pragma once

#include "components/terrain/PassabilityClass.h"
#include "serialization/Packed.h"

namespace maniple
{

/// The heightmap of a square map, and the terrain kind of each tile.
struct TerrainData
{
	static constexpr std::int32_t HeightsPerMetre = 92;
	static constexpr std::int32_t MaxTiles = 1024;

	std::int32_t tiles = 0; ///< Tiles along one side; 0 if there is no map.
	Packed<std::uint16_t> heights; ///< At the corners of the tiles, in rows by rising z.
	Packed<std::uint16_t> kinds; ///< For each tile, an index into `kindNames`.
	std::vector<std::string> kindNames;

	/// Throws unless the sizes and kinds fit together.
	void Check() const;

	Fixed CornerHeight(Cell corner) const
	{
		return Fixed::FromRaw(RawHeight(corner) * (Fixed::One / 4) / (HeightsPerMetre / 4));
	}

	/// For a point off the map, `HeightAt`, `NormalAt` and `KindAt` return the value at the nearest edge.
	Fixed HeightAt(Vector2 point) const;
	Vector3 NormalAt(Vector2 point) const;
	const std::string& KindAt(Vector2 point) const;

	/// For each tile, its Manhattan distance in tiles from the shore: the dry tiles beside one with a wet corner. By
	/// the classic rules, a tile is wet if its middle is, and all wet tiles count as shore too.
	std::vector<std::uint16_t> ComputeShoreDistances(Fixed water, bool isClassic = false) const;

	/// The cells that the terrain, the water or the map's border block for a class, grown by its clearance.
	BitGrid FindImpassable(const PassabilityClass& passClass, Fixed water, std::int32_t border, bool circular) const;

private:
	std::int32_t RawHeight(Cell corner) const { return heights[corner.y * (tiles + 1) + corner.x]; }
	Cell TileAt(Vector2 point) const;
	std::pair<Fixed, Fixed> HeightRange(Cell tile) const;
};
MANIPLE_FIELDS(TerrainData, tiles, heights, kinds, kindNames);

} // namespace maniple
