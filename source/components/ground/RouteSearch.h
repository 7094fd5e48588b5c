#pragma once

#include "components/ground/RouteGrid.h"

#include <span>

namespace maniple
{

/// For each start, the turning points of a shortest route to any of the ends, from the start on; empty if there is
/// none. Steps go to the eight neighbours and cut no corner. It is one jump point search, backward, for all the starts.
std::vector<std::vector<Cell>> SearchRoutes(
	const RouteGrid& grid, std::span<const Cell> starts, std::span<const Cell> ends);

/// The points to walk to in turn, with those left out that a straight line can skip. `from` is not among them.
std::vector<Vector2> Straighten(const BitGrid& blocked, Vector2 from, std::span<const Vector2> points);

} // namespace maniple
