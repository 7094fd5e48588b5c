#include "components/tiles/TileGrid.h"

#include <algorithm>
#include <cmath>

namespace maniple
{

std::int32_t ToTileIndex(double coordinate)
{
	constexpr double Far = 1 << 24;
	return static_cast<std::int32_t>(std::floor(coordinate > -Far ? std::min(coordinate, Far) : -Far));
}

TilePoint TileGrid::GetCorner(std::int32_t x, std::int32_t y) const
{
	const TilePoint cell{static_cast<double>(x), static_cast<double>(y)};
	if (orientation == Orientation::Orthogonal)
		return {cell.x * tileWidth, cell.y * tileHeight};
	if (orientation == Orientation::Isometric)
		return {(cell.x - cell.y + height - 1) * tileWidth / 2, (cell.x + cell.y) * tileHeight / 2};
	// Tiled rounds the sizes of these grids down to even numbers.
	const std::int32_t across = std::max(tileWidth & ~1, 2);
	const std::int32_t down = std::max(tileHeight & ~1, 2);
	const std::int32_t step = ((staggersColumns ? across : down) - hexSide) / 2 + hexSide;
	if (staggersColumns)
		return {cell.x * step, (cell.y + (IsShifted(x) ? 0.5 : 0)) * down};
	return {(cell.x + (IsShifted(y) ? 0.5 : 0)) * across, cell.y * step};
}

TilePoint TileGrid::TileToPixel(TilePoint tile) const
{
	if (orientation == Orientation::Orthogonal)
		return {tile.x * tileWidth, tile.y * tileHeight};
	if (orientation == Orientation::Isometric)
		return ObjectToPixel({tile.x * tileHeight, tile.y * tileHeight});
	// A blend of the four nearest centres, so that a walk from cell to cell is smooth.
	const std::int32_t x = ToTileIndex(tile.x - 0.5);
	const std::int32_t y = ToTileIndex(tile.y - 0.5);
	const auto blend = [](TilePoint from, TilePoint to, double share) {
		return TilePoint{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
	};
	const auto alongRow = [&](std::int32_t row) {
		return blend(GetCorner(x, row), GetCorner(x + 1, row), tile.x - 0.5 - x);
	};
	const TilePoint corner = blend(alongRow(y), alongRow(y + 1), tile.y - 0.5 - y);
	return {corner.x + tileWidth / 2.0, corner.y + tileHeight / 2.0};
}

TilePoint TileGrid::PixelToTile(TilePoint pixel) const
{
	if (orientation == Orientation::Orthogonal)
		return {pixel.x / tileWidth, pixel.y / tileHeight};
	if (orientation == Orientation::Isometric)
	{
		const double across = pixel.x / tileWidth - height / 2.0;
		return {pixel.y / tileHeight + across, pixel.y / tileHeight - across};
	}
	const TilePoint twoCells{GetCorner(2, 0).x - GetCorner(0, 0).x, GetCorner(0, 2).y - GetCorner(0, 0).y};
	const std::int32_t nearX = ToTileIndex(2 * pixel.x / twoCells.x);
	const std::int32_t nearY = ToTileIndex(2 * pixel.y / twoCells.y);
	TilePoint best;
	double least = INFINITY;
	for (std::int32_t y = nearY - 1; y <= nearY + 1; ++y)
		for (std::int32_t x = nearX - 1; x <= nearX + 1; ++x)
		{
			const TilePoint corner = GetCorner(x, y);
			const double dx = corner.x + tileWidth / 2.0 - pixel.x;
			const double dy = corner.y + tileHeight / 2.0 - pixel.y;
			const double distance = orientation == Orientation::Hexagonal
				? dx * dx + dy * dy
				: std::abs(dx) / tileWidth + std::abs(dy) / tileHeight;
			if (distance < least)
			{
				least = distance;
				best = {x + 0.5, y + 0.5};
			}
		}
	return best;
}

TilePoint TileGrid::ObjectStepToPixel(TilePoint step) const
{
	if (orientation != Orientation::Isometric)
		return step;
	return {(step.x - step.y) * tileWidth / (2 * tileHeight), (step.x + step.y) / 2};
}

TilePoint TileGrid::ObjectToPixel(TilePoint place) const
{
	const TilePoint pixel = ObjectStepToPixel(place);
	return {pixel.x + (orientation == Orientation::Isometric ? height * (tileWidth / 2.0) : 0), pixel.y};
}

} // namespace maniple
