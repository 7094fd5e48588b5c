#pragma once

#include "components/UnitMotion.h"
#include "components/motion/Crowd.h"
#include "simulation/Systems.h"

namespace maniple
{

// The systems that move units, in their order. They run once for formation controllers, and once for all others.

/// Chooses who takes part, and brings their passability up to date.
template<bool Controllers>
void MusterUnits(const Query<UnitMotion>& units, Crowd& crowd, Pathfinder& pathfinder, const Terrain& terrain,
	const WaterManager& water, const PositionIndex& bodies, Lookup<const Obstruction> obstructions);

/// Finds each goal, and takes the straight line to it where that is clear.
void AimUnits(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder& pathfinder,
	const PositionIndex& bodies, const Clock& clock);

/// Searches for the rest, once for all who share a goal.
template<bool Controllers>
void RouteUnits(const Query<UnitMotion>& units, const Crowd& crowd, Pathfinder& pathfinder, const PositionIndex& bodies,
	const Clock& clock, Workers workers);

void IndexCrowd(const Query<const UnitMotion>& units, Crowd& crowd, const PositionIndex& bodies);

/// Makes each step, around those who stand and with the pushes of those who are too near.
void SteerUnits(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder& pathfinder,
	const PositionIndex& bodies, const Clock& clock, Outbox& outbox);

/// Once all have moved, tells each how it fares.
void ReportMoves(const Query<UnitMotion>& units, const Crowd& crowd, const PositionIndex& bodies, Outbox& outbox);

} // namespace maniple
