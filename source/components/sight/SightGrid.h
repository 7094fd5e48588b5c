#pragma once

#include "components/grid/Cells.h"
#include "serialization/Packed.h"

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

	/// The half-open range of a row's corners that a disc covers.
	std::pair<std::int32_t, std::int32_t> RowSpan(const SightDisc& disc, std::int32_t row) const;

	/// Calls `change(index, gained)` for each corner that just one of the discs covers, without visiting the overlap.
	template<class Change>
	void ForEachDifference(const SightDisc& before, const SightDisc& after, const Change& change) const
	{
		for (const bool gained : {true, false})
		{
			const SightDisc& own = gained ? after : before;
			const std::int32_t last = own.radius < 0 ? -1 : std::min((own.centre.y + own.radius) / TileSize, side - 1);
			for (std::int32_t row = std::max((own.centre.y - own.radius) / TileSize, 0); row <= last; ++row)
			{
				const auto [first, end] = RowSpan(own, row);
				const auto [skipped, resumed] = RowSpan(gained ? before : after, row);
				const std::size_t start = static_cast<std::size_t>(row) * rows.size();
				for (std::int32_t x = first; x < std::min(end, skipped); ++x)
					change(start + static_cast<std::size_t>(x), gained);
				for (std::int32_t x = std::max(first, resumed); x < end; ++x)
					change(start + static_cast<std::size_t>(x), gained);
			}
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
