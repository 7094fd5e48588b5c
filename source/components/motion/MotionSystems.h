#pragma once

#include "components/motion/Crowd.h"
#include "components/motion/UnitMotion.h"
#include "simulation/Systems.h"

namespace maniple
{

// The systems that move units, in the order in which they run. They run once for formation controllers, and then once
// for all other units.

/// Resets the `MoveState` of each unit that takes part in this stage, and updates its passability layer.
template<bool Controllers>
void PrepareMoves(const Query<UnitMotion>& units, Crowd& crowd, Pathfinder& pathfinder, const Terrain& terrain,
	const WaterManager& water, const PositionIndex& positions, Lookup<const Obstruction> obstructions);

/// Finds each unit's goal, and takes the straight line to it if that is clear.
void ResolveGoals(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder& pathfinder,
	const PositionIndex& positions, const Clock& clock);

/// How much searching one tick may do. It is counted and not timed, so that all machines agree.
struct RouteBudget
{
	explicit RouteBudget(const World& world);

	std::size_t searches;
	std::int64_t metres; ///< From start to goal, added over the searches. The last may go beyond it.
};

/// Finds routes for the units that have no straight line, with one search for all that share a goal.
template<bool Controllers>
void RouteUnits(const Query<UnitMotion>& units, const Crowd& crowd, Pathfinder& pathfinder,
	const PositionIndex& positions, RouteBudget budget, Workers workers);

/// Puts the solid units into the neighbour grids.
void IndexCrowd(const Query<const UnitMotion>& units, Crowd& crowd, const PositionIndex& positions);

/// Computes each unit's step, avoiding standing units and adding the pushes of those that are too near.
void SteerUnits(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder& pathfinder,
	const PositionIndex& positions, const Clock& clock, Outbox& outbox);

/// Once all units have moved, posts `MotionUpdate` to those that have arrived, failed or been obstructed.
void ReportMoves(const Query<UnitMotion>& units, const Crowd& crowd, const PositionIndex& positions, Outbox& outbox);

} // namespace maniple
