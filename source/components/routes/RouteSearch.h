#pragma once

#include "components/routes/RouteGrid.h"

#include <span>

namespace maniple
{

/// For each start, the turning points of a shortest route to any of the ends, from the start on; empty if there is
/// none. Steps go to the eight neighbours and cut no corner. It is one jump point search, backward, for all the starts.
std::vector<std::vector<Cell>> SearchRoutes(
	const RouteGrid& grid, std::span<const Cell> starts, std::span<const Cell> ends);

} // namespace maniple
