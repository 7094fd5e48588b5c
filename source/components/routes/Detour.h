#pragma once

#include "components/routes/RoutePlanner.h"

namespace maniple
{

/// A circle that a mover's centre must keep out of, such as the one round a standing unit.
struct Obstacle
{
	Vector2 centre;
	Fixed radius;
};

/// The metres by which a detour may cut into an obstacle, because it is planned on cells.
constexpr Fixed DetourTolerance = 0.4_fx;

/// `route`, changed so that it leads from `from` round the obstacles nearby. `blocked` is null on endless open ground.
/// If the obstacles shut the goal in, the detour leads as near as it can. There is none if that is no nearer than
/// `from`, if they shut the mover in, or if the way round does not fit a square of `largestWindow` metres round it.
std::optional<Route> PlanDetour(const BitGrid* blocked, std::span<const Obstacle> obstacles, Vector2 from,
	const Route& route, const Goal& goal, std::int32_t largestWindow);

} // namespace maniple
