#include "components/routes/RouteSearch.h"

#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <queue>

namespace maniple
{

namespace
{

constexpr std::int32_t StraightCost = 985;
constexpr std::int32_t DiagonalCost = 1393;

/// Without a limit, each diagonal would scan on to the far side of the map before the estimate could rule it out.
constexpr std::int32_t LongestDiagonal = 24;

std::int32_t OctileCost(std::int32_t across, std::int32_t along)
{
	return DiagonalCost * std::min(across, along) + StraightCost * std::abs(across - along);
}

std::int32_t SignOf(std::int32_t value)
{
	return (value > 0) - (value < 0);
}

/// Scans a row 64 cells at a time for the next jump point: a cell that is marked or has a wall's corner beside it.
/// Returns its x, or -1 if a wall comes sooner.
std::int32_t ScanRow(const BitGrid& blocked, const BitGrid& marks, Cell from, std::int32_t direction)
{
	const std::uint64_t* row = blocked.Row(from.y);
	const std::uint64_t* above = blocked.Row(from.y + 1);
	const std::uint64_t* below = blocked.Row(from.y - 1);
	const std::uint64_t* marked = marks.Row(from.y);
	const std::int32_t bit = from.x & 63;
	std::uint64_t ahead = direction > 0 ? ~std::uint64_t{1} << bit : (std::uint64_t{1} << bit) - 1;
	std::uint64_t lastAbove = 0;
	std::uint64_t lastBelow = 0;
	// The blocked rim ends this loop.
	for (std::int32_t word = from.x >> 6;; word += direction, ahead = ~std::uint64_t{0})
	{
		const auto opens = [&](std::uint64_t side, std::uint64_t last) {
			return ~side & (direction > 0 ? side << 1 | last >> 63 : side >> 1 | last << 63);
		};
		if (const std::uint64_t stops =
				(row[word] | marked[word] | opens(above[word], lastAbove) | opens(below[word], lastBelow)) & ahead)
		{
			const int first = direction > 0 ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
			return (row[word] >> first & 1) ? -1 : word * 64 + first;
		}
		lastAbove = above[word];
		lastBelow = below[word];
	}
}

/// The cells at which a search must stop, as rows and as columns. Each thread keeps its grids clear between searches.
class Marks
{
public:
	Marks(std::int32_t side, std::span<const Cell> marked) :
		rows(Scratch(0, side)), columns(Scratch(1, side)), cells(marked)
	{
		SetAll(true);
	}

	Marks(const Marks&) = delete;
	Marks& operator=(const Marks&) = delete;
	~Marks() { SetAll(false); }

	BitGrid& rows;
	BitGrid& columns;

private:
	static BitGrid& Scratch(std::size_t which, std::int32_t side)
	{
		thread_local std::array<BitGrid, 2> grids;
		return grids.at(which).Side() == side ? grids.at(which) : grids.at(which) = BitGrid(side);
	}

	void SetAll(bool value)
	{
		for (const Cell cell : cells)
		{
			rows.Set(cell, value);
			columns.Set({cell.y, cell.x}, value);
		}
	}

	std::span<const Cell> cells;
};

/// Jump point search, run backward from the goal so that one search serves many starts.
class JumpSearch
{
public:
	JumpSearch(const RouteGrid& ground, std::span<const Cell> starts) :
		grid(ground), marks(ground.blocked.Side(), starts)
	{
		for (const Cell start : starts)
			bounds = bounds | CellRect::Between(start, start);
	}

	/// Searches from `ends` until `count` marked cells have their shortest routes.
	void Run(std::span<const Cell> ends, std::size_t count)
	{
		for (const Cell end : ends)
			Offer(end, 0, None);
		while (count > 0 && !open.empty())
		{
			const std::uint32_t index = std::get<2>(open.top());
			open.pop();
			if (std::exchange(nodes[index].isClosed, true))
				continue;
			count -= marks.rows.Get(nodes[index].cell) ? 1 : 0;
			if (count > 0)
				Expand(index);
		}
	}

	std::vector<Cell> Trace(Cell start) const
	{
		std::vector<Cell> route;
		const auto found = places.find(KeyOf(start));
		for (std::uint32_t index = found == places.end() ? None : found->second; index != None;
			 index = nodes[index].parent)
			route.push_back(nodes[index].cell);
		return route;
	}

private:
	static constexpr std::uint32_t None = UINT32_MAX;

	struct Node
	{
		Cell cell;
		std::int64_t cost = 0;
		std::uint32_t parent = None;
		bool isClosed = false;
	};

	/// The estimated total cost, the estimated remaining cost, and the node. No two entries are equal, so every
	/// standard library's heap gives the same order.
	using Entry = std::tuple<std::int64_t, std::int32_t, std::uint32_t>;

	static std::uint32_t KeyOf(Cell cell) { return static_cast<std::uint32_t>(cell.y << 16 | cell.x); }

	void Offer(Cell cell, std::int64_t cost, std::uint32_t parent)
	{
		const auto [place, isNew] = places.try_emplace(KeyOf(cell), static_cast<std::uint32_t>(nodes.size()));
		if (isNew)
			nodes.emplace_back();
		else if (nodes[place->second].cost <= cost)
			return;
		nodes[place->second] = {cell, cost, parent};
		const std::int32_t rest = OctileCost(std::max({bounds.x0 - cell.x, cell.x - bounds.x1 + 1, 0}),
			std::max({bounds.y0 - cell.y, cell.y - bounds.y1 + 1, 0}));
		open.emplace(cost + rest, rest, place->second);
	}

	std::optional<Cell> JumpStraight(Cell from, Cell step) const
	{
		const Cell to = step.y == 0 ? Cell{ScanRow(grid.blocked, marks.rows, from, step.x), from.y}
									: Cell{from.x, ScanRow(grid.columns, marks.columns, {from.y, from.x}, step.y)};
		return to.x < 0 || to.y < 0 ? std::nullopt : std::optional(to);
	}

	std::optional<Cell> JumpDiagonally(Cell cell, Cell step) const
	{
		for (std::int32_t taken = 1;; ++taken)
		{
			const Cell next{cell.x + step.x, cell.y + step.y};
			if (grid.blocked.Get({next.x, cell.y}) || grid.blocked.Get({cell.x, next.y}) || grid.blocked.Get(next))
				return std::nullopt;
			cell = next;
			if (taken == LongestDiagonal || marks.rows.Get(cell) || JumpStraight(cell, {step.x, 0}) ||
				JumpStraight(cell, {0, step.y}))
				return cell;
		}
	}

	void Jump(std::uint32_t index, Cell step)
	{
		const Cell from = nodes[index].cell;
		if (const std::optional<Cell> to =
				step.x != 0 && step.y != 0 ? JumpDiagonally(from, step) : JumpStraight(from, step))
			Offer(*to, nodes[index].cost + OctileCost(std::abs(to->x - from.x), std::abs(to->y - from.y)), index);
	}

	void Expand(std::uint32_t index)
	{
		const Node node = nodes[index];
		if (node.parent == None)
			return CellRect{-1, -1, 2, 2}.ForEach([&](Cell step) {
				if (step != Cell())
					Jump(index, step);
			});
		const Cell step{
			SignOf(node.cell.x - nodes[node.parent].cell.x), SignOf(node.cell.y - nodes[node.parent].cell.y)};
		Jump(index, step);
		if (step.x != 0 && step.y != 0)
		{
			Jump(index, {step.x, 0});
			Jump(index, {0, step.y});
			return;
		}
		for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}})
			if (grid.blocked.Get({node.cell.x + side.x - step.x, node.cell.y + side.y - step.y}))
			{
				Jump(index, side);
				Jump(index, {side.x + step.x, side.y + step.y});
			}
	}

	const RouteGrid& grid;
	const Marks marks;
	CellRect bounds;
	std::vector<Node> nodes;
	boost::unordered_flat_map<std::uint32_t, std::uint32_t> places;
	std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
};

} // namespace

std::vector<std::vector<Cell>> SearchRoutes(
	const RouteGrid& grid, std::span<const Cell> starts, std::span<const Cell> ends)
{
	std::vector<Cell> distinct(starts.begin(), starts.end());
	std::ranges::sort(distinct);
	distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
	JumpSearch search(grid, distinct);
	search.Run(ends, distinct.size());
	std::vector<std::vector<Cell>> routes;
	for (const Cell start : starts)
		routes.push_back(search.Trace(start));
	return routes;
}

} // namespace maniple
