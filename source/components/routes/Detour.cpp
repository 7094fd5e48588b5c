#include "components/routes/Detour.h"

namespace maniple
{

namespace
{

/// The side of the first window, in metres. Each of the others has twice the side of the one before.
constexpr std::int32_t SmallestWindow = 32;

/// The metres by which a detour that cannot reach the goal must come nearer to it, to be worth the walk.
constexpr Fixed LeastGain = 4_fx;

/// A square of ground round a mover, with its obstacles, in cells of half a metre. A clear lane just inside the rim
/// stands for all the ground outside. So what has no route here has none at all, and a route that takes the lane needs
/// a larger window.
class DetourWindow
{
public:
	DetourWindow(const BitGrid* blocked, std::span<const Obstacle> obstacles, Vector2 from, std::int32_t metres) :
		corner{from.x.Floor() - metres / 2, from.y.Floor() - metres / 2},
		side(metres * 2), inside{2, 2, side - 2, side - 2}
	{
		BitGrid cells(side);
		for (const CellRect& edge : {CellRect{0, 0, side, 1}, CellRect{0, side - 1, side, side},
				 CellRect{0, 0, 1, side}, CellRect{side - 1, 0, side, side}})
			cells.Fill(edge);
		if (blocked)
			CellRect{1, 1, metres - 1, metres - 1}.ForEach([&](Cell cell) {
				if (blocked->Get({corner.x + cell.x, corner.y + cell.y}))
					CellRect{cell.x * 2, cell.y * 2, cell.x * 2 + 2, cell.y * 2 + 2}.ForEach(
						[&](Cell quarter) { cells.Set(quarter); });
			});
		const Cell start = Cell::At(ToLocal(from));
		for (const Obstacle& obstacle : obstacles)
		{
			if (!(obstacle.centre - from).IsWithin(Fixed::FromInt(metres) * 0.75_fx + obstacle.radius))
				continue;
			const Vector2 centre = ToLocal(obstacle.centre);
			const Fixed radius = obstacle.radius * 2_fx;
			const Cell middle = Cell::At(centre);
			const CellRect area = CellRect::Between(middle, middle).Grown(radius.Floor() + 1) & inside;
			if (area.IsEmpty())
				continue;
			// A mover that is already too near may keep its distance. Else the search could start on the far side.
			const Vector2 offset = start.Centre() - centre;
			const Fixed reach = offset.IsWithin(radius) ? offset.Length() - 0.01_fx : radius;
			area.ForEach([&](Cell cell) {
				if ((cell.Centre() - centre).IsWithin(reach))
					cells.Set(cell);
			});
		}
		grid = RouteGrid(std::move(cells));
		grid.Update();
	}

	/// Whether a point is in the window, and clear of its lane.
	bool Holds(Vector2 point) const
	{
		const Cell cell = Cell::At(ToLocal(point));
		return !(CellRect::Between(cell, cell) & inside).IsEmpty();
	}

	bool LeadsOutside(Vector2 point) const { return grid.RegionOf(Cell::At(ToLocal(point))) == grid.RegionOf({1, 1}); }

	Route Plan(Vector2 from, Goal goal) const
	{
		goal.shape = {ToLocal(goal.shape.centre), goal.shape.half * 2_fx, goal.shape.radius * 2_fx, goal.shape.front};
		goal.min = goal.min * 2_fx;
		goal.max = goal.max * 2_fx;
		Route route = std::move(PlanRoutes(grid, {{ToLocal(from)}}, goal).front());
		for (Vector2& point : route.points)
			point = point * 0.5_fx + GetOrigin();
		return route;
	}

private:
	Vector2 GetOrigin() const { return {Fixed::FromInt(corner.x), Fixed::FromInt(corner.y)}; }
	Vector2 ToLocal(Vector2 point) const { return (point - GetOrigin()) * 2_fx; }

	Cell corner;
	std::int32_t side;
	CellRect inside;
	RouteGrid grid;
};

/// The part of a route from where it first gets `reach` from `from`, in x or in y; no points if it never does.
Route FindRouteBeyond(const Route& route, Vector2 from, Fixed reach)
{
	const auto isNear = [&](Vector2 point) {
		return (point.x - from.x).Abs() < reach && (point.y - from.y).Abs() < reach;
	};
	Route rest = route;
	Vector2 place = from;
	for (; !rest.points.empty() && isNear(rest.points.back()); rest.points.pop_back())
		place = rest.points.back();
	if (rest.points.empty())
		return rest;
	const Vector2 next = rest.points.back();
	for (const Vector2 step = (next - place).Normalized(); isNear(place + step) && !(next - place).IsWithin(1_fx);)
		place = place + step;
	rest.points.push_back(place);
	return rest;
}

/// Where a detour starts: at `from`, or else straight back from the obstacles that a push has left the mover deep in.
Vector2 FindDetourStart(const BitGrid* blocked, std::span<const Obstacle> obstacles, Vector2 from)
{
	Vector2 start = from;
	for (const Obstacle& obstacle : obstacles)
		if (const Vector2 offset = from - obstacle.centre; offset.IsWithin(obstacle.radius - DetourTolerance))
			start = start + offset.Normalized() * (obstacle.radius + DetourTolerance - offset.Length());
	return !blocked || blocked->IsClear(from, start) ? start : from;
}

/// As `PlanDetour`, from a start that is clear.
std::optional<Route> SearchWindows(const BitGrid* blocked, std::span<const Obstacle> obstacles, Vector2 from,
	const Route& route, const Goal& goal, std::int32_t largestWindow)
{
	// Where the ground itself keeps the mover from its goal, the detour has the route's end for its goal.
	const Goal end = route.reaches ? goal : Goal{Shape{route.points.front()}, {}, {}};
	for (std::int32_t metres = SmallestWindow; metres <= largestWindow; metres *= 2)
	{
		const DetourWindow window(blocked, obstacles, from, metres);
		// The detour rejoins the route near the window's edge, unless the route ends before that.
		Route rest = FindRouteBeyond(route, from, Fixed::FromInt(metres / 2 - 3));
		const bool rejoins = !rest.points.empty();
		if (rejoins && !window.LeadsOutside(from))
			return std::nullopt;
		Route detour = window.Plan(from, rejoins ? Goal{Shape{rest.points.back()}, {}, {}} : end);
		if (detour.points.empty() ||
			(!detour.reaches && !rejoins && end.Gap(detour.points.front()) > end.Gap(from) - LeastGain))
			return std::nullopt;
		if ((rejoins && !detour.reaches) ||
			!std::ranges::all_of(detour.points, [&](Vector2 point) { return window.Holds(point); }))
			continue;
		if (!rejoins)
			return Route{std::move(detour.points), detour.endsOffGrid, detour.reaches && route.reaches};
		rest.points.pop_back();
		rest.points.insert(rest.points.end(), detour.points.begin(), detour.points.end());
		return rest;
	}
	return std::nullopt;
}

} // namespace

std::optional<Route> PlanDetour(const BitGrid* blocked, std::span<const Obstacle> obstacles, Vector2 from,
	const Route& route, const Goal& goal, std::int32_t largestWindow)
{
	if (route.points.empty() || (blocked && blocked->Get(Cell::At(from))))
		return std::nullopt;
	// A short search is a first try, and the mover may yet slip through from where it is.
	const Vector2 start = largestWindow > 2 * SmallestWindow ? FindDetourStart(blocked, obstacles, from) : from;
	std::optional<Route> detour = SearchWindows(blocked, obstacles, start, route, goal, largestWindow);
	if (detour && start != from)
		detour->points.push_back(start);
	return detour;
}

} // namespace maniple
