#pragma once

#include "components/ground/Regions.h"

namespace maniple
{

/// Where the centre of one class of mover cannot be, in the forms that a search needs. The rim must be blocked.
struct RouteGrid
{
	BitGrid blocked;
	BitGrid columns; ///< `blocked`, transposed.
	Regions regions;

	RouteGrid() = default;
	explicit RouteGrid(BitGrid cells) : blocked(std::move(cells)), columns(blocked.Side()) { Touch(blocked.Whole()); }

	/// After a change to `blocked`. `Update` must follow before a search.
	void Touch(const CellRect& area)
	{
		columns.CopyTransposed(blocked, area);
		regions.Touch(area);
	}

	void Update() { regions.Update(blocked); }
	std::uint32_t RegionOf(Cell cell) const { return regions.Of(blocked, cell); }
};

} // namespace maniple
