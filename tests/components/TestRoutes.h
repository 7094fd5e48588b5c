#pragma once

#include "components/routes/RoutePlanner.h"
#include "maths/Random.h"
#include "support/Property.h"

#include <cmath>
#include <queue>

namespace maniple::test
{

/// A square with a blocked rim, scattered cells and walls. Its side crosses the words and chunks of 64.
class Maze
{
public:
	explicit Maze(std::uint32_t seed) : random(Random::FromSeed(seed * 2654435761U)), cells(Below(150) + 8)
	{
		const std::int32_t side = cells.Side();
		for (const CellRect& edge : {CellRect{0, 0, side, 1}, CellRect{0, 0, 1, side},
				 CellRect{0, side - 1, side, side}, CellRect{side - 1, 0, side, side}})
			cells.Fill(edge);
		for (std::int32_t left = side * side * Below(35) / 100; left > 0; --left)
			cells.Set(AnyCell());
		for (std::int32_t left = Below(side / 3); left > 0; --left)
			cells.Fill(AnyWall());
	}

	std::int32_t Below(std::int32_t limit)
	{
		return static_cast<std::int32_t>(random.Below(static_cast<std::uint32_t>(limit)));
	}
	Cell AnyCell() { return {Below(cells.Side()), Below(cells.Side())}; }
	Vector2 AnyPoint()
	{
		return {Fixed::FromRaw(Below(cells.Side() * Fixed::One)), Fixed::FromRaw(Below(cells.Side() * Fixed::One))};
	}

	CellRect AnyWall()
	{
		const Cell from = AnyCell();
		const Cell size{1 + Below(60), 1 + Below(3)};
		return Below(2) == 0 ? CellRect{from.x, from.y, from.x + size.x, from.y + size.y}
							 : CellRect{from.x, from.y, from.x + size.y, from.y + size.x};
	}

	/// Plain Dijkstra over the eight neighbours, with no corner cut.
	std::map<Cell, double> MeasureFrom(Cell start) const
	{
		std::map<Cell, double> lengths;
		std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>, std::greater<>> open;
		for (open.emplace(0, start); !open.empty();)
		{
			const auto top = open.top();
			const Cell cell = top.second;
			open.pop();
			if (!cells.Get(cell) && lengths.emplace(cell, top.first).second)
				CellRect::Between(cell, cell).Grown(1).ForEach([&](Cell next) {
					if (!cells.Get({next.x, cell.y}) && !cells.Get({cell.x, next.y}) && !lengths.contains(next))
						open.emplace(top.first + std::hypot(next.x - cell.x, next.y - cell.y), next);
				});
		}
		return lengths;
	}

	/// Of a route, checked at many points along each leg; negative if it enters a blocked cell.
	double Walk(Vector2 from, const Route& route) const
	{
		double length = 0;
		for (auto next = route.points.rbegin(); next != route.points.rend(); from = *next++)
		{
			const double leg = (*next - from).Length().ToDouble();
			const int samples = static_cast<int>(leg * 16) + 1;
			for (int i = 0; i <= samples; ++i)
				if (cells.Get(
						{static_cast<std::int32_t>(std::lerp(from.x.ToDouble(), next->x.ToDouble(), 1.0 * i / samples)),
							static_cast<std::int32_t>(
								std::lerp(from.y.ToDouble(), next->y.ToDouble(), 1.0 * i / samples))}))
					return -1;
			length += leg;
		}
		return length;
	}

	RouteGrid MakeGrid() const
	{
		RouteGrid grid(cells);
		grid.Update();
		return grid;
	}

	Random random;
	BitGrid cells;
};

} // namespace maniple::test

class TestRoutes : public CxxTest::TestSuite
{
	using Maze = maniple::test::Maze;
	using Cell = maniple::Cell;
	using Vector2 = maniple::Vector2;

public:
	void test_routes_reach_what_dijkstra_reaches_and_are_at_most_5_percent_longer()
	{
		int reached = 0;
		int unreached = 0;
		maniple::test::CheckProperty(150, [&](std::uint32_t seed) {
			Maze maze(seed);
			const maniple::RouteGrid grid = maze.MakeGrid();
			const std::optional<Cell> start = maze.cells.FindNearestClear(maze.AnyPoint());
			RC_PRE(start.has_value());
			const std::map<Cell, double> lengths = maze.MeasureFrom(start.value_or(Cell()));
			const Vector2 from = start.value_or(Cell()).Centre();
			for (int i = 0; i < 12; ++i)
			{
				const Cell end = maze.AnyCell();
				const maniple::Route route = maniple::PlanRoutes(grid, {{from}}, {{end.Centre()}, {}, {}}).at(0);
				const double length = maze.Walk(from, route);
				RC_ASSERT(route.reaches == lengths.contains(end));
				RC_ASSERT(length >= 0);
				RC_ASSERT(length <= 1.05 * lengths.at(Cell::At(route.points.at(0))));
				double nearest = HUGE_VAL;
				for (const auto& entry : lengths)
					nearest = std::min(nearest, std::hypot(entry.first.x - end.x, entry.first.y - end.y));
				RC_ASSERT(
					(route.points.at(0) - end.Centre()).Length().ToDouble() <= nearest + (route.reaches ? 0 : 1.001));
				++(route.reaches ? reached : unreached);
			}
		});
		TS_ASSERT_LESS_THAN(300, std::min(reached, unreached));
	}

	void test_a_shared_search_gives_each_member_a_shortest_route()
	{
		maniple::test::CheckProperty(60, [](std::uint32_t seed) {
			Maze maze(seed);
			const Cell end = maze.cells.FindNearestClear(maze.AnyPoint()).value_or(Cell());
			const std::map<Cell, double> lengths = maze.MeasureFrom(end);
			std::vector<Vector2> places;
			for (int i = 0; i < 40; ++i)
				if (const Cell cell = maze.AnyCell(); lengths.contains(cell))
					places.push_back(cell.Centre());
			const std::vector<maniple::Route> routes =
				maniple::PlanRoutes(maze.MakeGrid(), places, {{end.Centre()}, {}, {}});
			for (std::size_t i = 0; i < places.size(); ++i)
			{
				RC_ASSERT(routes[i].points.at(0) == end.Centre());
				RC_ASSERT(maze.Walk(places[i], routes[i]) >= 0);
				RC_ASSERT(maze.Walk(places[i], routes[i]) <= lengths.at(Cell::At(places[i])) + 0.01);
			}
		});
	}

	void test_a_route_to_a_range_ends_in_it_by_the_shortest_way()
	{
		maniple::test::CheckProperty(100, [](std::uint32_t seed) {
			using maniple::Fixed;
			Maze maze(seed);
			const Cell start = maze.cells.FindNearestClear(maze.AnyPoint()).value_or(Cell());
			const Fixed min = Fixed::FromInt(maze.Below(2) * maze.Below(20));
			const Vector2 half{Fixed::FromInt(maze.Below(9)), Fixed::FromInt(maze.Below(9))};
			const maniple::Goal goal{maniple::Shape::Box(maze.AnyPoint(), half, Fixed::FromRaw(maze.Below(400000))),
				min, min + Fixed::FromInt(2 + maze.Below(20))};
			RC_PRE(!maze.cells.Get(start) && goal.Gap(start.Centre()) > Fixed());
			double shortest = HUGE_VAL;
			for (const auto& [cell, length] : maze.MeasureFrom(start))
				shortest = goal.Gap(cell.Centre()) <= Fixed() ? std::min(shortest, length) : shortest;
			const maniple::Route route = maniple::PlanRoutes(maze.MakeGrid(), {{start.Centre()}}, goal).at(0);
			RC_ASSERT(route.reaches == (shortest != HUGE_VAL));
			RC_ASSERT(!route.reaches || goal.Gap(route.points.at(0)) <= Fixed());
			RC_ASSERT(maze.Walk(start.Centre(), route) <= 1.05 * shortest);
		});
	}

	void test_regions_follow_changes_to_the_ground()
	{
		maniple::test::CheckProperty(40, [](std::uint32_t seed) {
			Maze maze(seed);
			maniple::RouteGrid grid = maze.MakeGrid();
			const maniple::BitGrid open(maze.cells.Side());
			for (int change = 0; change < 6; ++change)
			{
				const maniple::CellRect area = maze.AnyWall() & maze.cells.Whole().Grown(-1);
				change % 2 == 0 ? maze.cells.Fill(area) : maze.cells.Copy(open, area);
				grid.blocked.Copy(maze.cells, area);
				grid.MarkDirty(area);
				grid.Update();
			}
			const Cell start = maze.cells.FindNearestClear(maze.AnyPoint()).value_or(Cell());
			RC_PRE(!maze.cells.Get(start));
			const std::map<Cell, double> lengths = maze.MeasureFrom(start);
			maze.cells.Whole().ForEach([&](Cell cell) {
				RC_ASSERT((grid.RegionOf(cell) == grid.RegionOf(start)) == lengths.contains(cell));
				RC_ASSERT(grid.columns.Get({cell.y, cell.x}) == maze.cells.Get(cell));
			});
		});
	}

	void test_clearance_blocks_the_cells_that_are_too_near()
	{
		maniple::test::CheckProperty(25, [](std::uint32_t seed) {
			Maze maze(seed);
			const maniple::Fixed clearance = maniple::Fixed::FromRaw(maze.Below(4 * maniple::Fixed::One));
			const maniple::BitGrid grown = maze.cells.Dilated(clearance);
			maze.cells.Whole().ForEach([&](Cell cell) {
				bool isNear = maze.cells.Get(cell);
				maniple::CellRect::Between(cell, cell).Grown(5).ForEach([&](Cell other) {
					const double gap = std::hypot(std::max(std::abs(other.x - cell.x) - 0.5, 0.0),
						std::max(std::abs(other.y - cell.y) - 0.5, 0.0));
					isNear = isNear || (maze.cells.Get(other) && gap < clearance.ToDouble());
				});
				RC_ASSERT(grown.Get(cell) == isNear);
			});
		});
	}
};
