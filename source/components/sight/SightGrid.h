#pragma once

#include "components/grid/Cells.h"
#include "serialization/Packed.h"

#include <cmath>
#include <span>

namespace maniple
{

/// What one viewer sees: the corners of tiles within a distance of a point, all in whole metres.
struct SightDisc
{
	Cell centre;
	std::int32_t radius = -1; ///< Negative for nothing.

	bool operator==(const SightDisc&) const = default;
};

/// The corners of a map's tiles that can be seen at all.
struct SightGrid
{
	std::int32_t side = 0;
	std::vector<std::pair<std::int32_t, std::int32_t>> rows; ///< For each row, the half-open range of its corners.

	SightGrid() = default;
	SightGrid(std::int32_t tiles, std::int32_t border, bool circular);

	/// The index of the corner nearest to a point.
	std::size_t IndexAt(Vector2 point) const;
	bool Contains(std::size_t index) const;
	std::size_t Size() const { return rows.size() * rows.size(); }

	/// How many of the corners that it contains are set in `bits`, which has a bit for each index.
	std::int64_t CountSet(std::span<const std::uint8_t> bits) const;

	/// The half-open range of a row's corners that a disc covers.
	std::pair<std::int32_t, std::int32_t> RowSpan(const SightDisc& disc, std::int32_t row) const
	{
		const std::int32_t offset = std::abs(row * TileSize - disc.centre.y);
		if (offset > disc.radius)
			return {0, 0};
		// Rounded down, the root of a 32-bit number is exact in a double.
		const auto half = static_cast<std::int32_t>(std::sqrt(disc.radius * disc.radius - offset * offset));
		const std::int32_t first = std::max((disc.centre.x - half + TileSize - 1) >> 2, rows[row].first);
		const std::int32_t end = std::min(((disc.centre.x + half) >> 2) + 1, rows[row].second);
		return first < end ? std::pair(first, end) : std::pair(0, 0);
	}

	/// Calls `change(index, gained)` for each corner that just one of the discs covers, without visiting the overlap.
	template<class Change>
	void ForEachDifference(const SightDisc& before, const SightDisc& after, const Change& change) const
	{
		const auto rowsOf = [&](const SightDisc& disc) {
			return disc.radius < 0 ? std::pair(side, -1)
								   : std::pair(std::max((disc.centre.y - disc.radius) / TileSize, 0),
										 std::min((disc.centre.y + disc.radius) / TileSize, side - 1));
		};
		const auto subtract = [&](std::size_t start, const auto& own, const auto& other, bool gained) {
			for (std::int32_t x = own.first; x < std::min(own.second, other.first); ++x)
				change(start + static_cast<std::size_t>(x), gained);
			for (std::int32_t x = std::max(own.first, other.second); x < own.second; ++x)
				change(start + static_cast<std::size_t>(x), gained);
		};
		const std::int32_t last = std::max(rowsOf(before).second, rowsOf(after).second);
		for (std::int32_t row = std::min(rowsOf(before).first, rowsOf(after).first); row <= last; ++row)
			if (const auto old = RowSpan(before, row), now = RowSpan(after, row); old != now)
			{
				subtract(static_cast<std::size_t>(row) * rows.size(), now, old, true);
				subtract(static_cast<std::size_t>(row) * rows.size(), old, now, false);
			}
	}
};

/// What one player sees, and has seen, of each corner.
struct PlayerSight
{
	Packed<std::uint8_t> explored; ///< A bit for each corner.
	Derived<std::vector<std::uint32_t>> viewers;

	bool IsVisible(std::size_t index) const { return index < viewers->size() && (*viewers)[index] != 0; }
	bool IsExplored(std::size_t index) const
	{
		return index / 8 < explored.size() && (explored[index / 8] >> index % 8 & 1) != 0;
	}
	void Explore(std::size_t index) { explored[index / 8] |= static_cast<std::uint8_t>(1U << index % 8); }
};
MANIPLE_FIELDS(PlayerSight, explored);

} // namespace maniple
