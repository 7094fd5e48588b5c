#include "components/routes/Goal.h"

#include <span>

namespace maniple
{

namespace
{

/// No step between cells, not even a diagonal one, leaps a band of this width.
constexpr Fixed EdgeBand = 1.5_fx;

/// Finds the cells near a goal's edge by halving chunks as in a quadtree. `Goal::Gap` changes by no more than the
/// distance between two points, which rules out most squares.
class GoalScan
{
public:
	GoalScan(const RouteGrid& ground, std::uint32_t wanted, const Goal& sought) :
		grid(ground), region(wanted), goal(sought)
	{
	}

	/// The cells whose gap is from `low` to `high`. With `narrows`, `high` shrinks to just above the smallest gap
	/// found.
	std::vector<Cell> Collect(Fixed low, Fixed high, bool narrows)
	{
		window = {low, high, narrows};
		found.clear();
		std::vector<Square> chunks;
		for (const Cell corner : grid.regions.ListChunks(region))
			chunks.push_back(Measure(corner, Regions::ChunkSide));
		Descend(chunks, Regions::ChunkSide);
		std::vector<Cell> cells;
		for (const auto& [gap, cell] : found)
			if (gap <= window.high)
				cells.push_back(cell);
		return cells;
	}

private:
	using Square = std::pair<Fixed, Cell>; ///< The gap at its middle, and its lowest cell.

	struct Window
	{
		Fixed low;
		Fixed high;
		bool narrows = false;
	};

	Square Measure(Cell corner, std::int32_t side) const
	{
		return {goal.Gap({Fixed::FromInt(corner.x + side / 2), Fixed::FromInt(corner.y + side / 2)}), corner};
	}

	void Descend(std::span<Square> squares, std::int32_t side)
	{
		std::ranges::sort(squares);
		const Fixed slack = Fixed::FromInt(side) * 0.71_fx;
		for (const auto& [gap, corner] : squares)
		{
			if (gap - slack > window.high || gap + slack < window.low)
				continue;
			if (side <= 4)
			{
				CellRect{corner.x, corner.y, corner.x + side, corner.y + side}.ForEach([&](Cell cell) { Try(cell); });
				continue;
			}
			const std::int32_t half = side / 2;
			std::array quarters{Measure(corner, half), Measure({corner.x + half, corner.y}, half),
				Measure({corner.x, corner.y + half}, half), Measure({corner.x + half, corner.y + half}, half)};
			Descend(quarters, half);
		}
	}

	void Try(Cell cell)
	{
		if (grid.RegionOf(cell) != region)
			return;
		const Fixed gap = goal.Gap(cell.Centre());
		if (gap < window.low || gap > window.high)
			return;
		found.emplace_back(gap, cell);
		if (window.narrows)
			window.high = std::min(window.high, gap + 0.75_fx);
	}

	const RouteGrid& grid;
	const std::uint32_t region;
	const Goal& goal;
	Window window;
	std::vector<Square> found;
};

} // namespace

Fixed Goal::Gap(Vector2 point) const
{
	const Fixed distance = shape.DistanceTo(point);
	return min > 0_fx ? std::max(distance - max, min - distance) : distance - max;
}

Vector2 Goal::Nearest(Vector2 point) const
{
	if (Gap(point) <= 0_fx)
		return point;
	Vector2 core = shape.NearestCore(point);
	Vector2 away = point - core;
	if (away.IsWithin(0.01_fx))
	{
		// From within, the way out is through the nearest side.
		const Vector2 local = shape.ToLocal(point);
		const bool sideways = shape.half.x - local.x.Abs() < shape.half.y - local.y.Abs();
		away = (sideways ? shape.front.Right() : shape.front) * ((sideways ? local.x : local.y) < 0_fx ? -1_fx : 1_fx);
		core = shape.NearestCore(point + away * shape.Reach());
	}
	const Fixed distance = std::min(std::max(shape.DistanceTo(point), min), max) + shape.radius;
	const std::int64_t length = away.Length().Raw();
	const auto scale = [&](Fixed part) { return Fixed::Saturate(std::int64_t{part.Raw()} * distance.Raw() / length); };
	return core + Vector2{scale(away.x), scale(away.y)};
}

GoalCells FindGoalCells(const RouteGrid& grid, std::uint32_t region, const Goal& goal)
{
	const bool isSpot = goal.shape.Reach() + goal.max < 0.75_fx;
	if (const Cell cell = Cell::At(goal.shape.centre); isSpot && grid.RegionOf(cell) == region)
		return {{cell}, true};
	GoalScan scan(grid, region, goal);
	// A thin goal may hold the centre of no cell. The last step is then made from one beside it.
	const Fixed beyond = std::max(EdgeBand - (goal.max - goal.min), 0_fx);
	if (std::vector<Cell> cells = isSpot ? std::vector<Cell>() : scan.Collect(-EdgeBand, beyond, false); !cells.empty())
		return {std::move(cells), true};
	return {scan.Collect(Fixed::Min(), Fixed::Max(), true), false};
}

} // namespace maniple
