#include "components/Reach.h"
#include "components/motion/MotionSystems.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

/// Seconds between a failure and the next try, for a request that no script takes back.
constexpr Fixed RestAfterFailure = 2_fx;

bool HasArrived(const UnitMotion& motion, const Shape& own, const Shape& target, const UnitMotion* other)
{
	const MoveRequest& request = motion.request;
	const Journey& journey = motion.journey;
	if (request.kind == MoveRequest::Kind::Offset)
		return (target.centre - own.centre).IsWithin(0.2_fx);
	// It goes on from the edge of the range to its aim, if nothing speaks against that.
	return IsInReach(own, target, request.min, request.max) &&
		(!journey.isUnderway || journey.route.points.empty() || journey.stalled > 0.1_fx ||
			motion.stride->outcome == Stride::Outcome::Failure || motion.stride->aim.Gap(own.centre) <= 0_fx ||
			(other && other->speed > 0_fx));
}

Stride::Outcome FindOutcome(
	const UnitMotion& motion, EntityId entity, const Query<UnitMotion>& units, const PositionIndex& bodies)
{
	const Journey& journey = motion.journey;
	const Body* body = bodies.FindPlaced(entity);
	const std::optional<Shape> target = motion.request.Locate(bodies);
	if (!body || !target)
		return motion.stride->outcome;
	const UnitMotion* other = units.Find(motion.request.target);
	// A formation's members hear nothing until their leader has stopped.
	const bool isFollowing = motion.request.kind == MoveRequest::Kind::Offset;
	if (isFollowing && other && other->IsMoveRequested())
		return Stride::Outcome::None;
	if (HasArrived(motion, body->shape, *target, other))
		return Stride::Outcome::Success;
	if (journey.isPlanned && journey.route.points.empty() &&
		(!journey.route.reaches || target->centre == journey.plannedFor))
		return Stride::Outcome::Failure;
	return isFollowing && motion.stride->outcome != Stride::Outcome::Failure ? Stride::Outcome::None
																			 : motion.stride->outcome;
}

void DeliverOutcome(Entity self)
{
	constexpr std::array Names{"", "likelySuccess", "likelyFailure", "obstructed", "veryObstructed"};
	if (const UnitMotion* motion = FindNative<const UnitMotion>(self); motion && motion->stride->isCurrent)
		self.Post(MotionUpdate{Names.at(static_cast<std::size_t>(motion->stride->outcome))});
}

template<bool Controllers>
void AddMotionSystems(GameNatives& natives)
{
	const TickStage stage = Controllers ? TickStage::Formations : TickStage::Motion;
	const std::string who = Controllers ? " formations" : " units";
	natives.AddSystem(MakeSystem("muster" + who, stage, &MusterUnits<Controllers>));
	natives.AddSystem(MakeSystem("aim" + who, stage, &AimUnits));
	natives.AddSystem(MakeSystem("route" + who, stage, &RouteUnits<Controllers>));
	natives.AddSystem(MakeSystem("index" + who, stage, &IndexCrowd));
	natives.AddSystem(MakeSystem("steer" + who, stage, &SteerUnits, {.syncs = true}));
	natives.AddSystem(MakeSystem("report" + who, stage, &ReportMoves));
}

} // namespace

void ReportMoves(const Query<UnitMotion>& units, const Crowd& crowd, const PositionIndex& bodies, Outbox& outbox)
{
	if (!crowd.scratch->isEmpty)
		units.ForEach([&](EntityId entity, UnitMotion& motion) {
			Stride& stride = *motion.stride;
			if (!stride.isCurrent || !motion.IsMoveRequested())
				return;
			stride.outcome = FindOutcome(motion, entity, units, bodies);
			if (stride.outcome == Stride::Outcome::Success || stride.outcome == Stride::Outcome::Failure)
				motion.journey = {.rest = stride.outcome == Stride::Outcome::Failure ? RestAfterFailure : 0_fx};
			if (stride.outcome != Stride::Outcome::None)
				outbox.Defer(entity, &DeliverOutcome);
		});
}

void RegisterMotionSystems(GameNatives& natives)
{
	AddMotionSystems<true>(natives);
	AddMotionSystems<false>(natives);
}

} // namespace maniple
