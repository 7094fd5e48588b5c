#pragma once

#include "components/routes/Regions.h"

namespace maniple
{

/// The cells that a unit's centre cannot enter, in the forms that a search needs. The outermost cells must be blocked.
struct RouteGrid
{
	BitGrid blocked;
	BitGrid columns; ///< `blocked`, transposed.
	Regions regions;

	RouteGrid() = default;
	explicit RouteGrid(BitGrid cells) : blocked(std::move(cells)), columns(blocked.Side())
	{
		MarkDirty(blocked.Whole());
	}

	/// Call this after a change to `blocked`, and then `Update` before the next search.
	void MarkDirty(const CellRect& area)
	{
		columns.CopyTransposed(blocked, area);
		regions.MarkDirty(area);
	}

	void Update() { regions.Update(blocked); }
	std::uint32_t RegionOf(Cell cell) const { return regions.Of(blocked, cell); }
};

} // namespace maniple
