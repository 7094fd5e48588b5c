#pragma once

#include <cstdint>
#include <string_view>

namespace maniple
{

/// A point of a tile map, in pixels or in tiles. y runs down the screen.
struct TilePoint
{
	double x = 0;
	double y = 0;
};

/// Where the cells of a tile map lie in its picture. In tiles, the cell (x, y) reaches from that point to
/// (x + 1, y + 1). Only the four basic operations are used, so the results are the same on every machine.
struct TileGrid
{
	enum class Orientation
	{
		Orthogonal,
		Isometric,
		Staggered,
		Hexagonal
	};

	Orientation orientation = Orientation::Orthogonal;
	std::int32_t width = 0; ///< Tiles.
	std::int32_t height = 0;
	std::int32_t tileWidth = 0; ///< Pixels.
	std::int32_t tileHeight = 0;
	std::int32_t hexSide = 0; ///< Pixels.
	bool staggersColumns = false; ///< Every second column is shifted, and not every second row.
	bool staggersEven = false;

	bool IsStaggered() const { return orientation == Orientation::Staggered || orientation == Orientation::Hexagonal; }

	/// Whether that row or column of a staggered grid is a shifted one.
	bool IsShifted(std::int32_t index) const { return ((index & 1) == 0) == staggersEven; }

	/// The top left of the rectangle around a cell, in pixels.
	TilePoint GetCorner(std::int32_t x, std::int32_t y) const;

	TilePoint TileToPixel(TilePoint tile) const;

	/// On a staggered grid, the result is the centre of the cell that holds the pixel.
	TilePoint PixelToTile(TilePoint pixel) const;

	/// The pixels that a step in an object's coordinates makes. They differ only on an isometric grid.
	TilePoint ObjectStepToPixel(TilePoint step) const;
	TilePoint ObjectToPixel(TilePoint place) const;
};

/// The cell that holds a coordinate in tiles. One that is beyond any map gives a cell that is so too.
std::int32_t ToTileIndex(double coordinate);

} // namespace maniple
