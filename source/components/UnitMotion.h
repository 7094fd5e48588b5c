#pragma once

#include "components/Limit.h"
#include "components/Modified.h"
#include "components/Pathfinder.h"
#include "components/ground/RoutePlanner.h"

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
	Vector2 point; ///< It stays after a stop, so that those who follow can tell the crowd at their goal.
	Fixed min;
	Fixed max; ///< Negative for no limit.

	bool operator==(const MoveRequest&) const = default;

	/// Nothing if the target is gone or out of the world.
	std::optional<Shape> Locate(const PositionIndex& bodies) const;

	/// Where the centre of a mover should go: a little inside the range, so that a push does not take it out.
	Goal AimAt(const Shape& located, Fixed radius) const;
};
MANIPLE_FIELDS(MoveRequest, kind, target, point, min, max);
MANIPLE_FIELDS(Route, points, endsOffGrid, reaches);

/// How far a unit has come with its request. Times are seconds.
struct Journey
{
	Route route;
	Vector2 plannedFor; ///< Where the target was.
	Fixed age; ///< Of the route.
	Fixed stalled; ///< Rises while it makes little way, and falls while it makes good way.
	Fixed rest; ///< Until it tries again after a failure.
	std::int8_t side = 0; ///< On which it is passing those who stand; 1 is its right.
	bool isPlanned = false;
	bool isUnderway = false;
	bool wades = false; ///< Through its own side, which it could not get around.
};
MANIPLE_FIELDS(Journey, route, plannedFor, age, stalled, rest, side, isPlanned, isUnderway, wades);

/// What the motion systems hand each other about one unit. It means nothing after their stage.
struct Stride
{
	enum class Outcome : std::uint8_t
	{
		None,
		Success,
		Failure,
		Obstructed,
		VeryObstructed
	};

	const Body* body = nullptr; ///< Null for one that takes no part.
	PassLayer* layer = nullptr;
	Goal aim;
	Vector2 from;
	Vector2 to;
	Fixed angle;
	EntityId group = InvalidEntity;
	Outcome outcome = Outcome::None;
	bool isCurrent = false; ///< The request has not changed since the stage began.
	bool isSolid = false;
	bool walks = false;
	bool wantsRoute = false;
};

MANIPLE_INTERFACE(UnitMotion,
	(ScriptWrites, MoveToPointRange, bool(Fixed x, Fixed z, Limit min, Limit max),
		"Walks until it is in that range. False if it is out of the world."),
	(ScriptWrites, MoveToTargetRange, bool(EntityId target, Limit min, Limit max),
		"Walks until it is in that range of an entity. False if either is out of the world."),
	(Script, MoveToFormationOffset, void(EntityId leader, Fixed x, Fixed z),
		"Follows a place in the leader's frame, at up to running speed."),
	(Script, IsTargetRangeReachable, bool(EntityId target, Limit min, Limit max),
		"Whether a route leads into that range."),
	(Script, SetMemberOfFormation, void(EntityId leader), "0 for none."),
	(Script, StopMoving, void(), "Ends the request."),
	(Script, IsMoveRequested, bool(), "A request lasts until it is stopped or replaced."),
	(Script, FaceTowardsPoint, void(Fixed x, Fixed z), "Turns at once."),
	(Script, SetFacePointAfterMove, void(bool faces), "Whether `StopMoving` turns it toward its goal."),
	(Script, GetFacePointAfterMove, bool(), "Whether `StopMoving` turns it toward its goal."),
	(Script, SetSpeedMultiplier, void(Fixed multiplier), "Of its walking speed, up to `RunMultiplier`."),
	(Script, GetSpeedMultiplier, Fixed(), "1 at first."), (Script, GetRunMultiplier, Fixed(), "With technologies."),
	(Script, GetWalkSpeed, Fixed(), "Metres a second, with technologies."),
	(Script, GetCurrentSpeed, Fixed(), "Metres a second."),
	(Script, GetAcceleration, Fixed(), "Metres a second, in each second."),
	(Script, SetAcceleration, void(Fixed acceleration), "Replaces that of its template."),
	(Script, GetPassabilityClassName, std::string(), "A class of `simulation/data/pathfinder.xml`."),
	(Script, SetPassabilityClassName, void(const std::string& name), "Replaces that of its template."),
	(Script, EstimateFuturePosition, Vector2(Fixed seconds), "Along its route, at its present speed."),
	(Script, SetDebugOverlay, void(), "Does nothing here."));

/// Takes an entity where it is told to go. The systems in motion/ do the moving.
struct UnitMotion : FollowsModifications<UnitMotion>
{
	static const std::string_view Schema;
	static constexpr std::string_view Needs = "Position";

	struct Settings
	{
		std::string className;
		Origin classNamedAt;
		std::size_t passClass = 0;
		Fixed acceleration;
		Fixed instantTurn; ///< Radians that it can be off its course and still move.
		Fixed turnRate;
		Fixed weight;
		bool isController = false;
		bool isPushed = true;
	};

	MoveRequest request;
	Journey journey;
	Fixed speed; ///< Metres a second.
	Fixed multiplier = 1_fx;
	Modified walkSpeed;
	Modified runMultiplier;
	Fixed chosenAcceleration; ///< 0 for the template's, as the next is empty.
	std::string chosenClass;
	EntityId formation = InvalidEntity;
	bool facesAfterMove = true;
	Derived<Settings> settings;
	Derived<Stride> stride;

	void Init(const ParamNode& params);
	void Attach(Entity self);
	void Refresh(Entity self);

	/// Throws if there is none of that name.
	const PassClass& GetClass(Entity self) const;

	/// One that follows a formation runs, to catch up with its place.
	Fixed GetTopSpeed() const
	{
		return walkSpeed.value *
			(request.kind == MoveRequest::Kind::Offset ? std::max(runMultiplier.value, multiplier) : multiplier);
	}

	bool MoveToPointRange(Fixed x, Fixed z, Limit min, Limit max, Entity self);
	bool MoveToTargetRange(EntityId target, Limit min, Limit max, Entity self);
	void MoveToFormationOffset(EntityId leader, Fixed x, Fixed z, Entity self);
	bool IsTargetRangeReachable(EntityId target, Limit min, Limit max, Entity self) const;
	void SetMemberOfFormation(EntityId controller) { formation = controller; }
	void StopMoving(Entity self);
	bool IsMoveRequested() const { return request.kind != MoveRequest::Kind::None; }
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
