#pragma once

#include "simulation/types/Interface.h"

namespace maniple
{

/// Metres and radians. y is up, and the angle 0 faces +z. "Previous" means at the start of the previous tick.
MANIPLE_INTERFACE(Position, (Script, IsInWorld, bool(), "False until the first `JumpTo` or `MoveTo`."),
	(Script, MoveOutOfWorld, void(), "Takes away its place."),
	(Script, JumpTo, void(Fixed x, Fixed z), "Puts it there, and has it drawn there at once."),
	(Script, MoveTo, void(Fixed x, Fixed z),
		"Moves it, and has it drawn on its way. For `PositionBallistic`, starts a flight."),
	(Script, GetPosition, Vector3(), "`y` is up. Out of the world, a logged error and zeros."),
	(Script, GetPosition2D, Vector2(),
		"Its place on the ground, with z as `y`. Out of the world, a logged error and zeros."),
	(Script, GetPreviousPosition, Vector3(), "Where it was at the start of the last tick."),
	(Script, GetPreviousPosition2D, Vector2(), "As `GetPreviousPosition`, on the ground, with z as `y`."),
	(Script, GetRotation, Vector3(), "Radians about each axis."),
	(Script, SetYRotation, void(Fixed angle), "Radians; 0 faces +z."),
	(Script, TurnTo, void(Fixed angle), "The same as `SetYRotation`."),
	(Script, SetXZRotation, void(Fixed x, Fixed z), "Tilts it."), (Script, GetTurnRate, Fixed(), "Radians a second."),
	(Script, GetHeightOffset, Fixed(), "Above the ground, or the water if it floats."),
	(Script, SetHeightOffset, void(Fixed offset), "Sets its height above the ground or the water."),
	(Script, SetHeightFixed, void(Fixed y), "From now on its height does not follow the ground."),
	(Script, IsHeightRelative, bool(), "Whether its height follows the ground."),
	(Script, SetHeightRelative, void(bool relative), "Chooses that, and keeps its present height."),
	(Script, CanFloat, bool(), "Whether its template has it float."),
	(Script, GetHeightAt, Fixed(Fixed x, Fixed z), "The height that it would have there."),
	(Script, MoveAndTurnTo, void(Fixed x, Fixed z, Fixed angle), "`MoveTo` and `TurnTo`, with one message."),
	(Script, SetTurretParent, void(EntityId parent, Vector3 offset), "Makes it ride on another entity; 0 ends that."),
	(Script, GetTurretParent, EntityId(), "The entity that it rides on, or 0."),
	(Script, SetConstructionProgress, void(), "Does nothing here."),
	// Its position at the start of this tick. The view interpolates from there to `GetPosition2D`.
	(Native, GetTickStart, Vector2()));

} // namespace maniple
