#pragma once

#include "simulation/Interface.h"

namespace maniple
{

/// Metres and radians. y is up, and the angle 0 faces +z. A "previous" place is that at the start of the previous tick.
MANIPLE_INTERFACE(Position, (Script, IsInWorld, bool()), (Script, MoveOutOfWorld, void()),
	(Script, JumpTo, void(Fixed, Fixed)), (Script, MoveTo, void(Fixed, Fixed)), (Script, GetPosition, Vector3()),
	(Script, GetPosition2D, Vector2()), (Script, GetPreviousPosition, Vector3()),
	(Script, GetPreviousPosition2D, Vector2()), (Script, GetRotation, Vector3()), (Script, SetYRotation, void(Fixed)),
	(Script, TurnTo, void(Fixed)), (Script, SetXZRotation, void(Fixed, Fixed)), (Script, GetTurnRate, Fixed()),
	(Script, GetHeightOffset, Fixed()), (Script, SetHeightOffset, void(Fixed)), (Script, SetHeightFixed, void(Fixed)),
	(Script, GetHeightAt, Fixed(Fixed, Fixed)), (Script, MoveAndTurnTo, void(Fixed, Fixed, Fixed)),
	(Script, SetTurretParent, void(EntityId, Vector3)), (Script, GetTurretParent, EntityId()),
	(Script, SetConstructionProgress, void()),
	// Where a window draws it from, on its way to `GetPosition2D`.
	(Native, GetTickStart, Vector2()));

} // namespace maniple
