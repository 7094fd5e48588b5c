#pragma once

#include "components/ground/Cells.h"
#include "serialization/Packed.h"

namespace maniple
{

/// What one viewer sees: the corners of tiles within a distance of a point, all in whole metres.
struct Disc
{
	Cell centre;
	std::int32_t radius = -1; ///< Negative for nothing.

	bool operator==(const Disc&) const = default;
};

/// The corners of a map's tiles that can be seen at all.
struct SightField
{
	std::int32_t side = 0;
	std::vector<std::pair<std::int32_t, std::int32_t>> rows; ///< For each, the first corner and the one past the last.

	SightField() = default;
	SightField(std::int32_t tiles, std::int32_t border, bool circular);

	/// The place of the corner nearest to a point.
	std::size_t IndexAt(Vector2 point) const;
	bool Contains(std::size_t index) const;
	std::size_t Size() const { return rows.size() * rows.size(); }

	/// The part of a row that a disc covers.
	std::pair<std::int32_t, std::int32_t> Span(const Disc& disc, std::int32_t row) const;

	/// Calls `change(index, gained)` for each corner that only one of the discs covers. The cost follows their edges.
	template<class Change>
	void Compare(const Disc& before, const Disc& after, const Change& change) const
	{
		for (const bool gained : {true, false})
		{
			const Disc& own = gained ? after : before;
			const std::int32_t last = own.radius < 0 ? -1 : std::min((own.centre.y + own.radius) / TileSize, side - 1);
			for (std::int32_t row = std::max((own.centre.y - own.radius) / TileSize, 0); row <= last; ++row)
			{
				const auto [first, end] = Span(own, row);
				const auto [skipped, resumed] = Span(gained ? before : after, row);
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
struct SightPlane
{
	Packed<std::uint8_t> explored; ///< A bit for each.
	Derived<std::vector<std::uint32_t>> viewers;

	bool IsVisible(std::size_t index) const { return index < viewers->size() && (*viewers)[index] != 0; }
	bool IsExplored(std::size_t index) const
	{
		return index / 8 < explored.size() && (explored[index / 8] >> index % 8 & 1) != 0;
	}
	void Explore(std::size_t index) { explored[index / 8] |= static_cast<std::uint8_t>(1U << index % 8); }
};
MANIPLE_FIELDS(SightPlane, explored);

} // namespace maniple
