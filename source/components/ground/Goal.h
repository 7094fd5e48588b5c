#pragma once

#include "components/ground/RouteGrid.h"

namespace maniple
{

/// The places whose distance from a shape is within a range.
struct Goal
{
	Shape shape;
	Fixed min;
	Fixed max = Fixed::Max();

	bool operator==(const Goal&) const = default;

	/// How far outside a place is. Inside, it is negative.
	Fixed Gap(Vector2 point) const;

	/// The place inside that is nearest to a point, over open ground.
	Vector2 Nearest(Vector2 point) const;
};

/// Where a route to a goal may end.
struct GoalCells
{
	std::vector<Cell> cells;
	bool isReachable = false; ///< Otherwise the cells are only those that come nearest.
};

/// The cells of a region that lie on the goal's edge. It needs no search of the routes.
GoalCells FindGoalCells(const RouteGrid& grid, std::uint32_t region, const Goal& goal);

} // namespace maniple
