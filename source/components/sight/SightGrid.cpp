#include "components/sight/SightGrid.h"

namespace maniple
{

SightGrid::SightGrid(std::int32_t tiles, std::int32_t border, bool circular) : side(tiles == 0 ? 0 : tiles + 1)
{
	const std::int32_t diameter = tiles - 2 * border;
	for (std::int32_t row = 0; row < side; ++row)
	{
		const std::int32_t offset = std::abs(2 * row - tiles);
		std::int32_t outside = border;
		if (circular && offset <= diameter)
			outside = (tiles + 1 - static_cast<std::int32_t>(IntegerSqrt(diameter * diameter - offset * offset))) / 2;
		rows.push_back(offset > diameter ? std::pair(0, 0) : std::pair(outside, side - outside));
	}
}

std::size_t SightGrid::IndexAt(Vector2 point) const
{
	const auto nearest = [&](Fixed place) {
		return static_cast<std::size_t>(std::clamp((place * 0.25_fx).Round(), 0, side - 1));
	};
	return side == 0 ? 0 : nearest(point.y) * rows.size() + nearest(point.x);
}

bool SightGrid::Contains(std::size_t index) const
{
	if (rows.empty())
		return true;
	const auto [first, end] = rows[index / rows.size()];
	const auto x = static_cast<std::int32_t>(index % rows.size());
	return x >= first && x < end;
}

std::pair<std::int32_t, std::int32_t> SightGrid::RowSpan(const SightDisc& disc, std::int32_t row) const
{
	const std::int64_t offset = std::abs(row * TileSize - disc.centre.y);
	if (offset > disc.radius)
		return {0, 0};
	const auto half = static_cast<std::int32_t>(IntegerSqrt(std::int64_t{disc.radius} * disc.radius - offset * offset));
	const std::int32_t first = std::max((disc.centre.x - half + TileSize - 1) >> 2, rows[row].first);
	const std::int32_t end = std::min(((disc.centre.x + half) >> 2) + 1, rows[row].second);
	return first < end ? std::pair(first, end) : std::pair(0, 0);
}

} // namespace maniple
