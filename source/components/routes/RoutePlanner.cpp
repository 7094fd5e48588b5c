#include "components/routes/RoutePlanner.h"
#include "components/routes/RouteSearch.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{
namespace
{

/// Drops the waypoints that a clear straight line can skip, from the routes of one search. Routes that meet at a
/// waypoint go on alike, so that part is worked out once.
class Straightener
{
public:
	explicit Straightener(const BitGrid& cells) : blocked(cells) {}

	/// The result does not include `from`.
	std::vector<Vector2> Straighten(Vector2 from, std::span<const Vector2> points)
	{
		std::vector<Vector2> kept;
		for (std::size_t at = 0; at < points.size(); ++at)
		{
			const auto [known, isNew] =
				at == 0 ? std::pair(skips.end(), true) : skips.try_emplace(std::bit_cast<std::int64_t>(from));
			const std::size_t start = at;
			if (!isNew)
				at += known->second;
			while (isNew && at + 1 < points.size() && blocked.IsClear(from, points[at + 1]))
				++at;
			if (start > 0)
				known->second = at - start;
			kept.push_back(from = points[at]);
		}
		return kept;
	}

private:
	const BitGrid& blocked;
	boost::unordered_flat_map<std::int64_t, std::size_t> skips; ///< By waypoint: how many after it are dropped.
};

} // namespace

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
	Straightener straightener(grid.blocked);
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
		routes[i].points = straightener.Straighten(places[i], points);
		std::ranges::reverse(routes[i].points);
	}
	return routes;
}

} // namespace maniple
