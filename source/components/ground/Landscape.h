#pragma once

#include "components/ground/PassClass.h"
#include "serialization/Packed.h"

namespace maniple
{

/// The heights and kinds of a square of tiles.
struct Landscape
{
	static constexpr std::int32_t HeightsPerMetre = 92;
	static constexpr std::int32_t MaxTiles = 1024;

	std::int32_t tiles = 0; ///< A side; 0 where there is no map.
	Packed<std::uint16_t> heights; ///< At the corners of the tiles, in rows by rising z.
	Packed<std::uint16_t> kinds; ///< For each tile, a place in `kindNames`.
	std::vector<std::string> kindNames;

	/// Throws unless the sizes and kinds fit together.
	void Check() const;

	Fixed CornerHeight(Cell corner) const
	{
		return Fixed::FromRaw(Rise(corner) * (Fixed::One / 4) / (HeightsPerMetre / 4));
	}

	/// Off the map, these give what is at its nearest edge.
	Fixed HeightAt(Vector2 point) const;
	Vector3 NormalAt(Vector2 point) const;
	const std::string& KindAt(Vector2 point) const;

	/// For each tile, how many tiles it is from the water's edge, counted along the sides.
	std::vector<std::uint16_t> MeasureShore(Fixed water) const;

	/// Where a class cannot be because of the ground alone, or because the world ends.
	BitGrid Block(const PassClass& rules, Fixed water, std::int32_t border, bool circular) const;

private:
	std::int32_t Rise(Cell corner) const { return heights[corner.y * (tiles + 1) + corner.x]; }
	Cell TileAt(Vector2 point) const;
	std::pair<Fixed, Fixed> HeightRange(Cell tile) const;
};
MANIPLE_FIELDS(Landscape, tiles, heights, kinds, kindNames);

} // namespace maniple
