#pragma once

#include "components/routes/RouteGrid.h"

namespace maniple
{

/// Where a route may end: the points whose distance from `shape` is from `min` to `max`.
struct Goal
{
	Shape shape;
	Fixed min;
	Fixed max = Fixed::Max();

	bool operator==(const Goal&) const = default;

	/// The signed distance from the goal to a point, which is negative inside it.
	Fixed Gap(Vector2 point) const;

	/// The point of the goal that is nearest to `point`, ignoring obstacles.
	Vector2 Nearest(Vector2 point) const;
};

/// The cells in which a route to a goal may end.
struct GoalCells
{
	std::vector<Cell> cells;
	bool isReachable = false; ///< If false, `cells` are the reachable ones nearest to the goal.
};

/// The cells of a region that lie on the goal's edge. This needs no path search.
GoalCells FindGoalCells(const RouteGrid& grid, std::uint32_t region, const Goal& goal);

} // namespace maniple
