#include "components/routes/RoutePlanner.h"
#include "components/routes/RouteSearch.h"

namespace maniple
{

std::vector<Route> PlanRoutes(const RouteGrid& grid, std::span<const Vector2> places, const Goal& goal)
{
	std::vector<Route> routes(places.size(), Route{.reaches = false});
	std::vector<Cell> starts;
	for (const Vector2 place : places)
		if (const std::optional<Cell> start = FindStart(grid, place))
			starts.push_back(*start);
	if (starts.empty())
		return routes;
	const GoalCells ends = FindGoalCells(grid, grid.RegionOf(starts.front()), goal);
	const std::vector<std::vector<Cell>> found = SearchRoutes(grid, starts, ends.cells);
	for (std::size_t i = 0; i < found.size(); ++i)
	{
		std::vector<Vector2> points;
		for (const Cell cell : found[i])
			points.push_back(cell.Centre());
		if (!points.empty() && ends.isReachable)
		{
			const Vector2 end = goal.Nearest(points.back());
			const bool isClear = grid.blocked.IsClear(points.back(), end);
			routes[i].endsOffGrid = !isClear && goal.shape.Reach() > 0_fx;
			if (end != points.back() && (isClear || routes[i].endsOffGrid))
				points.push_back(end);
		}
		routes[i].reaches = ends.isReachable;
		routes[i].points = Straighten(grid.blocked, places[i], points);
		std::ranges::reverse(routes[i].points);
	}
	return routes;
}

} // namespace maniple
