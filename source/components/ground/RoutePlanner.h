#pragma once

#include "components/ground/Goal.h"

#include <span>

namespace maniple
{

struct Route
{
	std::vector<Vector2> points; ///< The last is the first to walk to.
	bool endsOffGrid = false; ///< The step to the end enters a blocked cell, to come near enough to a wall.
	bool reaches = true; ///< Otherwise it ends only as near to the goal as one can come.
};

/// Where a mover's route starts: its own cell, or else the nearest that is clear.
inline std::optional<Cell> FindStart(const RouteGrid& grid, Vector2 place)
{
	return grid.blocked.FindNearestClear(place);
}

/// A route for each place, to the goal or else as near as it can come. Their starts must lie in one region.
std::vector<Route> PlanRoutes(const RouteGrid& grid, std::span<const Vector2> places, const Goal& goal);

} // namespace maniple
