#pragma once

#include "components/IUnitMotion.h"
#include "components/modifiers/ModifiedValue.h"
#include "components/pathfinding/Pathfinder.h"
#include "components/routes/RoutePlanner.h"

namespace maniple
{

/// Where a unit has been told to go.
struct MoveRequest
{
	enum class Kind : std::uint8_t
	{
		None,
		Point,
		Target,
		Offset ///< `point`, in the frame of `target`.
	};

	Kind kind = Kind::None;
	EntityId target = InvalidEntity;
	Vector2 point; ///< Kept after a stop, so that later arrivals can count the units gathered at their goal.
	Fixed min;
	Fixed max; ///< Negative for no limit.

	bool operator==(const MoveRequest&) const = default;

	/// The shape to move to; nothing if the target is destroyed or out of the world.
	std::optional<Shape> Locate(const PositionIndex& positions) const;

	/// Where the centre of a unit of that radius should go: a little inside the range, so that a push leaves it in
	/// range.
	Goal MakeGoal(const Shape& located, Fixed radius, bool isClassic) const;
};
MANIPLE_FIELDS(MoveRequest, kind, target, point, min, max);
MANIPLE_FIELDS(Route, points, endsOffGrid, reaches);

/// A unit's progress with its `MoveRequest`. Times are in seconds.
struct RouteProgress
{
	/// The value of `side` once the unit has planned a way round standing units. It then keeps to its waypoints.
	static constexpr std::int8_t Detour = 2;

	Route route;
	Vector2 plannedFor; ///< Where the target was when the route was planned.
	Fixed age; ///< Time since the route was planned.
	Fixed stalled; ///< Rises while the unit makes little progress, and falls otherwise.
	Fixed rest; ///< Time until the unit tries again after a failure.
	std::int8_t side = 0; ///< The side on which it is passing standing units: 1 its right, -1 its left, or `Detour`.
	bool isPlanned = false;
	bool isUnderway = false;
	bool wades = false; ///< It is passing through its owner's units, having failed to get around them.

	bool IsOnDetour() const { return side == Detour; }
};
MANIPLE_FIELDS(RouteProgress, route, plannedFor, age, stalled, rest, side, isPlanned, isUnderway, wades);

/// One unit's move in this tick, which the motion systems pass to each other. It is invalid after their stage.
struct MoveState
{
	enum class Outcome : std::uint8_t
	{
		None,
		Success,
		Failure,
		Obstructed,
		VeryObstructed
	};

	const IndexedEntity* indexed = nullptr; ///< Null for a unit that takes no part in this stage.
	PassabilityLayer* layer = nullptr;
	Goal goal;
	Vector2 from;
	Vector2 to;
	Fixed angle;
	EntityId group = InvalidEntity;
	Outcome outcome = Outcome::None;
	bool isCurrent = false; ///< The request has not changed since the stage began.
	bool isSolid = false;
	bool walks = false;
	bool wantsRoute = false;
	bool isQueued = false; ///< Its request is new, and beyond this tick's `maxSameTurnMoves`.
};

/// Moves an entity to where scripts send it. It holds the request and the route; MotionSystems.h does the moving.
struct UnitMotion : RefreshOnModification<UnitMotion>
{
	static const std::string_view Schema;
	static constexpr std::string_view Needs = "Position";

	struct Settings
	{
		std::string className;
		Origin classNamedAt;
		std::size_t passClass = 0;
		Fixed acceleration;
		Fixed instantTurn; ///< Radians by which it can face off its course and still move.
		Fixed turnRate;
		Fixed weight;
		bool isController = false;
		bool isPushed = true;
		bool isClassic = false; ///< As its `PassabilityClass`.
	};

	MoveRequest request;
	RouteProgress journey;
	Fixed speed; ///< Metres a second.
	Fixed multiplier = 1_fx;
	ModifiedValue walkSpeed;
	ModifiedValue runMultiplier;
	Fixed chosenAcceleration; ///< Set by a script; 0 for the template's.
	std::string chosenClass; ///< Set by a script; empty for the template's.
	EntityId formation = InvalidEntity;
	bool facesAfterMove = true;
	Derived<Settings> settings;
	Derived<MoveState> move;

	void Init(const ParamNode& params);
	void Attach(Entity self);
	void Refresh(Entity self);

	/// Throws, with the place in the template, if pathfinder.xml does not define the class.
	const PassabilityClass& GetClass(Entity self) const;
	Fixed GetClearance(Entity self) const { return GetClass(self).clearance; }

	/// A member of a formation runs, to catch up with its place.
	Fixed GetTopSpeed() const
	{
		return walkSpeed.value *
			(request.kind == MoveRequest::Kind::Offset ? std::max(runMultiplier.value, multiplier) : multiplier);
	}

	bool MoveToPointRange(Fixed x, Fixed z, RangeLimit min, RangeLimit max, Entity self);
	bool MoveToTargetRange(EntityId target, RangeLimit min, RangeLimit max, Entity self);
	void MoveToFormationOffset(EntityId leader, Fixed x, Fixed z, Entity self);
	bool IsTargetRangeReachable(EntityId target, RangeLimit min, RangeLimit max, Entity self) const;
	void SetMemberOfFormation(EntityId controller) { formation = controller; }
	void StopMoving(Entity self);
	bool IsMoveRequested() const { return request.kind != MoveRequest::Kind::None; }
	bool PossiblyAtDestination(Entity self) const;
	static void FaceTowardsPoint(Fixed x, Fixed z, Entity self);
	void SetFacePointAfterMove(bool faces) { facesAfterMove = faces; }
	bool GetFacePointAfterMove() const { return facesAfterMove; }
	void SetSpeedMultiplier(Fixed factor)
	{
		multiplier = std::clamp(factor, 0_fx, std::max(runMultiplier.value, 1_fx));
	}
	Fixed GetSpeedMultiplier() const { return multiplier; }
	Fixed GetRunMultiplier() const { return runMultiplier.value; }
	Fixed GetWalkSpeed() const { return walkSpeed.value; }
	Fixed GetSpeed() const { return walkSpeed.value * multiplier; }
	Fixed GetUnitClearance(Entity self) const { return GetClearance(self); }
	Fixed GetCurrentSpeed() const { return speed; }
	Fixed GetAcceleration() const { return chosenAcceleration > 0_fx ? chosenAcceleration : settings->acceleration; }
	void SetAcceleration(Fixed acceleration) { chosenAcceleration = acceleration; }
	const std::string& GetPassabilityClassName() const
	{
		return chosenClass.empty() ? settings->className : chosenClass;
	}
	void SetPassabilityClassName(const std::string& name, Entity self);
	Vector2 EstimateFuturePosition(Fixed seconds, Entity self) const;

	/// The window has its own overlays.
	static void SetDebugOverlay() {}

private:
	bool Request(const MoveRequest& next, Entity self);
};
MANIPLE_COMPONENT(UnitMotion, IUnitMotion,
	Saved(request, journey, speed, multiplier, walkSpeed, runMultiplier, chosenAcceleration, chosenClass, formation,
		facesAfterMove));

} // namespace maniple
