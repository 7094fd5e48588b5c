#pragma once

#include "components/routes/RouteGrid.h"

#include <span>

namespace maniple
{

/// For each start, the turning points of a shortest route to any of the ends, from the start on; empty if there is
/// none. Steps go to the eight neighbours and cut no corner. It is one jump point search, backward, for all the starts.
std::vector<std::vector<Cell>> SearchRoutes(
	const RouteGrid& grid, std::span<const Cell> starts, std::span<const Cell> ends);

/// Drops the waypoints that a clear straight line can skip. The result does not include `from`.
std::vector<Vector2> Straighten(const BitGrid& blocked, Vector2 from, std::span<const Vector2> points);

} // namespace maniple
