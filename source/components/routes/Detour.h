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
/// `from`, or if they shut the mover in.
std::optional<Route> PlanDetour(
	const BitGrid* blocked, std::span<const Obstacle> obstacles, Vector2 from, const Route& route, const Goal& goal);

} // namespace maniple
