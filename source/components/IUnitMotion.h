#pragma once

#include "components/space/RangeLimit.h"
#include "simulation/types/Interface.h"

namespace maniple
{

MANIPLE_INTERFACE(UnitMotion,
	(ScriptWrites, MoveToPointRange, bool(Fixed x, Fixed z, RangeLimit min, RangeLimit max),
		"Walks until it is in that range. False if it is out of the world."),
	(ScriptWrites, MoveToTargetRange, bool(EntityId target, RangeLimit min, RangeLimit max),
		"Walks until it is in that range of an entity. False if either is out of the world."),
	(Script, MoveToFormationOffset, void(EntityId leader, Fixed x, Fixed z),
		"Follows a place in the leader's frame, at up to running speed."),
	(Script, IsTargetRangeReachable, bool(EntityId target, RangeLimit min, RangeLimit max),
		"Whether a route leads into that range."),
	(Script, SetMemberOfFormation, void(EntityId leader), "0 for none."),
	(Script, StopMoving, void(), "Ends the request."),
	(Script, IsMoveRequested, bool(), "A request lasts until it is stopped or replaced."),
	(Script, PossiblyAtDestination, bool(),
		"Whether it has a request and is in range already. False while its formation's leader is under way."),
	(Script, FaceTowardsPoint, void(Fixed x, Fixed z), "Turns at once."),
	(Script, SetFacePointAfterMove, void(bool faces), "Whether `StopMoving` turns it toward its goal."),
	(Script, GetFacePointAfterMove, bool(), "Whether `StopMoving` turns it toward its goal."),
	(Script, SetSpeedMultiplier, void(Fixed multiplier), "Of its walking speed, up to `RunMultiplier`."),
	(Script, GetSpeedMultiplier, Fixed(), "1 at first."), (Script, GetRunMultiplier, Fixed(), "With technologies."),
	(Script, GetWalkSpeed, Fixed(), "Metres a second, with technologies."),
	(Script, GetSpeed, Fixed(), "The speed that it is set to: its walking speed, times its multiplier."),
	(Script, GetUnitClearance, Fixed(), "The clearance of its passability class."),
	(Script, GetCurrentSpeed, Fixed(), "Metres a second."),
	(Script, GetAcceleration, Fixed(), "Metres a second, in each second."),
	(Script, SetAcceleration, void(Fixed acceleration), "Replaces that of its template."),
	(Script, GetPassabilityClassName, std::string(), "A class of `simulation/data/pathfinder.xml`."),
	(Script, SetPassabilityClassName, void(const std::string& name), "Replaces that of its template."),
	(Script, EstimateFuturePosition, Vector2(Fixed seconds), "Along its route, at its present speed."),
	(Script, SetDebugOverlay, void(), "Does nothing here."),
	// The clearance of its passability class, which is also the radius of its `Obstruction`.
	(Native, GetClearance, Fixed()));

} // namespace maniple
