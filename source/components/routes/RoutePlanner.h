#pragma once

#include "components/routes/Goal.h"

#include <span>

namespace maniple
{

struct Route
{
	std::vector<Vector2> points; ///< Waypoints in reverse order: the unit walks to `back()` next.
	bool endsOffGrid = false; ///< The final step enters a blocked cell, to come near enough to a wall.
	bool reaches = true; ///< If false, the route ends at the reachable point nearest to the goal.
};

/// Where a mover's route starts: its own cell, or else the nearest that is clear.
inline std::optional<Cell> FindStart(const RouteGrid& grid, Vector2 place)
{
	return grid.blocked.FindNearestClear(place);
}

/// A route from each of `places` to the goal, or as near to it as possible. All must start in one region.
std::vector<Route> PlanRoutes(const RouteGrid& grid, std::span<const Vector2> places, const Goal& goal);

} // namespace maniple
