#include "components/motion/MotionSystems.h"
#include "components/space/RangeChecks.h"

namespace maniple
{

namespace
{

/// Seconds between a failure and the next try, if no script stops the request.
constexpr Fixed RestAfterFailure = 2_fx;

bool HasArrived(const UnitMotion& motion, const Shape& own, const Shape& target, const UnitMotion* other)
{
	const MoveRequest& request = motion.request;
	const RouteProgress& journey = motion.journey;
	if (request.kind == MoveRequest::Kind::Offset)
		return (target.centre - own.centre).IsWithin(0.2_fx);
	// Except by the classic rules, a unit that has just entered the range walks on to its goal inside it, unless it is
	// stuck or its target moves.
	return IsInRange(own, target, request.min, request.max) &&
		(motion.settings->isClassic || !journey.isUnderway || journey.route.points.empty() ||
			journey.stalled > 0.1_fx || motion.move->outcome == MoveState::Outcome::Failure ||
			motion.move->goal.Gap(own.centre) <= 0_fx || (other && other->speed > 0_fx));
}

MoveState::Outcome FindOutcome(
	const UnitMotion& motion, EntityId entity, const Query<UnitMotion>& units, const PositionIndex& positions)
{
	const RouteProgress& journey = motion.journey;
	const IndexedEntity* indexed = positions.FindPlaced(entity);
	const std::optional<Shape> target = motion.request.Locate(positions);
	if (!indexed || !target)
		return motion.move->outcome;
	const UnitMotion* other = units.Find(motion.request.target);
	// A formation's members get no message until their leader has stopped.
	const bool isFollowing = motion.request.kind == MoveRequest::Kind::Offset;
	if (isFollowing && other && other->IsMoveRequested())
		return MoveState::Outcome::None;
	if (HasArrived(motion, indexed->GetRangeShape(), *target, other))
		return MoveState::Outcome::Success;
	if (journey.isPlanned && journey.route.points.empty() &&
		(!journey.route.reaches || target->centre == journey.plannedFor))
		return MoveState::Outcome::Failure;
	return isFollowing && motion.move->outcome != MoveState::Outcome::Failure ? MoveState::Outcome::None
																			  : motion.move->outcome;
}

void DeliverOutcome(Entity self)
{
	constexpr std::array Names{"", "likelySuccess", "likelyFailure", "obstructed", "veryObstructed"};
	const UnitMotion* motion = FindNative<const UnitMotion>(self);
	if (!motion || !motion->move->isCurrent)
		return;
	const MoveState::Outcome outcome = motion->move->outcome;
	const bool isClassic = motion->settings->isClassic;
	self.Post(MotionUpdate{Names.at(static_cast<std::size_t>(outcome))});
	// A request that answers `obstructed` does not get that message at its start, or the two would never end.
	if (UnitMotion* after =
			isClassic && outcome == MoveState::Outcome::Obstructed ? FindNative<UnitMotion>(self) : nullptr;
		after && after->request.kind == MoveRequest::Kind::Point)
		after->journey.isUnderway = true;
}

} // namespace

void ReportMoves(const Query<UnitMotion>& units, const Crowd& crowd, const PositionIndex& positions, Outbox& outbox)
{
	if (!crowd.scratch->isEmpty)
		units.ForEach([&](EntityId entity, UnitMotion& motion) {
			MoveState& move = *motion.move;
			if (!move.isCurrent || !motion.IsMoveRequested())
				return;
			move.outcome = FindOutcome(motion, entity, units, positions);
			if (move.outcome == MoveState::Outcome::Success || move.outcome == MoveState::Outcome::Failure)
				motion.journey = {.rest = move.outcome == MoveState::Outcome::Failure ? RestAfterFailure : 0_fx};
			if (move.outcome != MoveState::Outcome::None)
				outbox.Defer(entity, &DeliverOutcome);
		});
}

} // namespace maniple
