#include "components/IPosition.h"
#include "components/motion/MotionSystems.h"
#include "components/routes/Detour.h"

namespace maniple
{

namespace
{

// Thresholds for `RouteProgress::stalled`, in seconds.
constexpr Fixed ReportObstructedEvery = 0.4_fx;
constexpr Fixed DetourAfter = 0.3_fx;
constexpr Fixed PassThroughAfter = 1_fx;
constexpr Fixed ReplanAfter = 2_fx;
constexpr Fixed SearchFarAfter = 3_fx;
constexpr Fixed GiveUpAfter = 4_fx;

/// The distance that two units keep, as a multiple of the sum of their radii.
constexpr Fixed StandingSpace = 1.2_fx;
constexpr Fixed ClassicStandingSpace = 1.06_fx;
constexpr Fixed WalkingSpace = 1_fx;
constexpr Fixed PassingSpace = 0.9_fx;

/// By the classic rules, the metres by which a walker may overlap a standing unit. It replaces `PassingSpace`.
constexpr Fixed ClassicOverlap = 0.5_fx;

/// By the classic rules, the metres a second at which a standing unit moves away from one of its weight that is too
/// near, and the speed below which the sum of such pushes has no effect.
constexpr Fixed ClassicPushSpeed = 1.2_fx;
constexpr Fixed ClassicLeastPushSpeed = 1_fx;

/// Metres from its goal within which a classic unit looks for a free place, if a standing unit is in its way.
constexpr Fixed NearGoal = 6_fx;

/// Seconds between two searches of a unit whose detour is blocked.
constexpr Fixed DetourInterval = 0.3_fx;

/// Metres that a walker looks beyond its step.
constexpr Fixed Lookahead = 0.6_fx;

Fixed WrapAngle(Fixed angle)
{
	const std::int64_t turn = std::int64_t{Fixed::Pi().Raw()} * 2;
	return Fixed::Saturate(((std::int64_t{angle.Raw()} + turn / 2) % turn + turn) % turn - turn / 2);
}

/// One unit's step. It reads the others as they were at the start of the stage, so the order of units does not matter.
class UnitSteering
{
public:
	UnitSteering(EntityId id, UnitMotion& unit, const Crowd::Scratch& all, const Clock& clock) :
		entity(id), motion(unit), journey(unit.journey), points(journey.route.points), move(*unit.move), crowd(all),
		seconds(clock.tickLength), radius(move.indexed->shape.radius),
		fullStep(move.walks ? unit.GetTopSpeed() * seconds : 0_fx)
	{
		if (!move.isSolid)
			return;
		const Fixed reach = radius * 1.5_fx + (move.walks ? fullStep + Lookahead : 0.2_fx);
		for (const NeighbourGrid* grid : {&crowd.small, &crowd.large})
			grid->Find(move.from, reach, entity * 7 + clock.tick * 16, neighbours);
		const auto isIgnored = [&](const Neighbour* other) {
			return other->entity == entity || other->group == move.group;
		};
		neighbours.erase(std::remove_if(neighbours.begin(), neighbours.end(), isIgnored), neighbours.end());
	}

	void Run()
	{
		if (!move.walks)
		{
			motion.speed = {};
			if (const Vector2 pushed = move.from + Push({}, seconds * 2.5_fx); pushed != move.from && CanStep(pushed))
				move.to = pushed;
			return;
		}
		CutCorner();
		const Vector2 course = (points.back() - move.from).Normalized();
		const std::optional<Vector2> heading = Avoid(course);
		if (!heading)
		{
			motion.speed = {};
			return TrackProgress(0_fx);
		}
		const Fixed length = Accelerate(Turn(*heading));
		if (length == 0_fx)
			return;
		const std::size_t passed = Step(*heading, *heading == course, length);
		points.resize(points.size() - passed);
		TrackProgress(passed > 0 ? 1_fx : (move.to - move.from).Dot(course) / length);
	}

private:
	bool IsOffGrid() const { return move.walks && journey.route.endsOffGrid && points.size() == 1; }

	bool CanStep(Vector2 to) const
	{
		if (!move.layer || IsOffGrid())
			return true;
		const PassabilityLayer& layer = *move.layer;
		// A gate may have closed on the unit, which must still be able to walk out.
		return (layer.solid.Get(Cell::At(move.from)) ? layer.routes.blocked : layer.solid).IsClear(move.from, to);
	}

	/// Near a waypoint, skips to the next as soon as the line is clear; otherwise a crowd would compete for one spot.
	void CutCorner()
	{
		if (points.size() > 1 && !journey.IsOnDetour() && (points.back() - move.from).IsWithin(fullStep + 6_fx) &&
			move.layer && move.layer->routes.blocked.IsClear(move.from, points[points.size() - 2]))
			points.pop_back();
	}

	/// Whether it has been held up for long enough to pass through units of its own side.
	bool MayWade() const { return journey.stalled > (motion.settings->isClassic ? SearchFarAfter : PassThroughAfter); }

	/// Whether the unit must go round another, which it need not for one of its own side while it `wades`.
	bool IsObstacle(const Neighbour& other, bool wades) const
	{
		return !other.Walks() && !(wades && other.owner == move.indexed->owner) &&
			!(other.entity == motion.request.target && motion.request.min <= 0_fx);
	}

	/// The distance from the centre of a standing unit at which this one can pass it.
	Fixed GetPassingDistance(const Neighbour& other) const
	{
		const Fixed touching = radius + other.radius;
		return motion.settings->isClassic ? touching - ClassicOverlap : touching * PassingSpace;
	}

	/// The nearest standing unit that is in the way, or null.
	const Neighbour* FindBlocker(Vector2 heading, Fixed length, bool wades) const
	{
		const Neighbour* nearest = nullptr;
		Fixed nearestAlong = Fixed::Max();
		const Fixed slack = journey.IsOnDetour() ? DetourTolerance : 0_fx;
		for (const Neighbour* other : neighbours)
		{
			if (!IsObstacle(*other, wades))
				continue;
			const Vector2 offset = other->at - move.from;
			const Fixed along = offset.Dot(heading);
			if (along > 0_fx && along < nearestAlong &&
				(offset - heading * std::min(along, length)).IsWithin(GetPassingDistance(*other) - slack))
			{
				nearest = other;
				nearestAlong = along;
			}
		}
		return nearest;
	}

	/// Returns `course` if it is free, or else the smallest turn from it that is. It keeps to one side until it is
	/// past.
	std::optional<Vector2> Avoid(Vector2 course)
	{
		const Fixed length = std::min(fullStep + Lookahead, (points.back() - move.from).Length());
		const Neighbour* blocker = IsOffGrid() ? nullptr : FindBlocker(course, length, false);
		journey.wades = blocker && (journey.wades || MayWade()) &&
			(points.size() > 1 || !(points.back() - move.from).IsWithin(radius * 4_fx));
		if (blocker && HasReachedCrowd())
		{
			move.outcome = MoveState::Outcome::Failure;
			return std::nullopt;
		}
		if (!blocker || (journey.wades && !FindBlocker(course, length, true)))
		{
			journey.side = journey.IsOnDetour() ? RouteProgress::Detour : 0;
			return course;
		}
		if (journey.IsOnDetour())
		{
			// A step aside could circle a waypoint for ever, so it waits for a new detour.
			if (journey.age > DetourInterval && !TakeDetour())
				journey.age = {};
			return std::nullopt;
		}
		const bool isNearGoal = points.size() == 1 && (points.back() - move.from).IsWithin(NearGoal);
		if (motion.settings->isClassic && isNearGoal && journey.side == 0 && TakeDetour())
			return std::nullopt;
		if (journey.side == 0)
		{
			journey.side = (blocker->at - move.from).Dot(course.Right()) > 0_fx ? -1 : 1;
			// A classic unit comes to a halt before it steps aside, unless it must keep up with a formation.
			if (motion.settings->isClassic && motion.request.kind != MoveRequest::Kind::Offset)
				return std::nullopt;
		}
		// The sine and cosine of 25, 50, 75 and 100 degrees.
		constexpr std::array<Vector2, 4> Turns{
			{{0.4226_fx, 0.9063_fx}, {0.766_fx, 0.6428_fx}, {0.9659_fx, 0.2588_fx}, {0.9848_fx, -0.1736_fx}}};
		for (int attempt = 0; attempt < 2; ++attempt, journey.side = static_cast<std::int8_t>(-journey.side))
			for (const Vector2 turn : Turns)
				if (const Vector2 heading = course.Right() * (turn.x * Fixed::FromInt(journey.side)) + course * turn.y;
					!FindBlocker(heading, fullStep + Lookahead, journey.wades) &&
					CanStep(move.from + heading * (fullStep + Lookahead)))
					return heading;
		return std::nullopt;
	}

	/// Whether the unit has reached the edge of the crowd that already stands at its goal.
	bool HasReachedCrowd() const
	{
		const auto found = motion.request.kind == MoveRequest::Kind::Point
			? crowd.gathered.find(Crowd::KeyOf(motion.request.point))
			: crowd.gathered.end();
		return found != crowd.gathered.end() && points.size() == 1 &&
			(points.back() - move.from)
				.IsWithin(fullStep + radius * (2.5_fx + Fixed::FromInt(found->second).Sqrt() * 0.8_fx));
	}

	/// Turns toward `heading`, and returns the seconds that are left for moving.
	Fixed Turn(Vector2 heading)
	{
		if (heading == Vector2())
			return seconds;
		const Fixed rate = motion.settings->turnRate;
		const Fixed change = WrapAngle(heading.Angle() - move.angle);
		move.angle = WrapAngle(move.angle + std::clamp(change, -(rate * seconds), rate * seconds));
		if (change.Abs() <= motion.settings->instantTurn)
		{
			// By the classic rules, it keeps only the part of its speed that lies along the new heading.
			if (motion.settings->isClassic && change.Abs() > 0.1_fx)
				motion.speed = motion.speed * std::max(Cos(change), 0_fx);
			return seconds;
		}
		motion.speed = {};
		return std::max(seconds - (change.Abs() - motion.settings->instantTurn) / rate, 0_fx);
	}

	/// The share of its speed that a classic unit keeps among other walkers: 98% in a block with gaps of 2.5 m, and 90%
	/// in a throng. One neighbour alone has no effect.
	Fixed GetPace() const
	{
		Fixed pressure = -0.6_fx;
		for (const Neighbour* other : neighbours)
		{
			const Vector2 offset = other->at - move.from;
			if (const Fixed reach = (radius + other->radius) * 1.875_fx; other->Walks() && offset.IsWithin(reach))
				pressure += 1_fx - offset.Dot(offset) / (reach * reach);
		}
		return 1_fx - std::clamp(pressure * 0.025_fx, 0_fx, 0.5_fx);
	}

	/// Updates the speed, and returns the length of the step.
	Fixed Accelerate(Fixed time)
	{
		const Fixed top = motion.settings->isClassic ? motion.GetTopSpeed() * GetPace() : motion.GetTopSpeed();
		const Fixed before = motion.request.kind == MoveRequest::Kind::Offset ? top : std::min(motion.speed, top);
		const Fixed rising = std::min((top - before) / motion.GetAcceleration(), time);
		if (time > 0_fx)
			motion.speed = rising < time ? top : std::min(before + motion.GetAcceleration() * time, top);
		return (before + motion.speed) * 0.5_fx * rising + motion.speed * (time - rising);
	}

	/// Sets `move.to`, and returns how many waypoints the step reaches.
	std::size_t Step(Vector2 heading, bool isOnCourse, Fixed length)
	{
		if (isOnCourse && (points.back() - move.from).IsWithin(length) && CanStep(points.back()))
		{
			move.to = points.back();
			if (motion.request.kind == MoveRequest::Kind::Offset)
				motion.speed = (move.to - move.from).Length() / seconds;
			if (points.size() == 1)
				return 1;
			const Vector2 onward = points[points.size() - 2] - move.to;
			const Vector2 further =
				move.to + onward.Normalized() * std::min(length - (move.to - move.from).Length(), onward.Length());
			move.to = !move.layer || move.layer->solid.IsClear(move.to, further) ? further : move.to;
			return 1;
		}
		const Vector2 step = heading * length;
		// Pushes cancel only a part of a step, so that a crowd of walkers cannot bring itself to a stop.
		const Vector2 pushed = IsOffGrid() ? step : step + Push(heading, length * 0.55_fx);
		if (TryStep(pushed) || TryStep(step))
			return 0;
		if (!move.layer->routes.blocked.IsClear(move.from, points.back()) && journey.age > 0.3_fx)
			journey.isPlanned = false;
		const Vector2 across{step.x, 0_fx};
		const Vector2 along{0_fx, step.y};
		if (const bool acrossFirst = step.x.Abs() > step.y.Abs();
			!TryStep(acrossFirst ? across : along) && !TryStep(acrossFirst ? along : across))
			motion.speed = {};
		return 0;
	}

	bool TryStep(Vector2 step)
	{
		const bool isFree = step != Vector2() && CanStep(move.from + step);
		move.to = isFree ? move.from + step : move.to;
		return isFree;
	}

	/// The displacement from overlapping neighbours. Walking units push walking ones, and standing units push standing
	/// ones. Units that meet head-on give way to the right.
	Vector2 Push(Vector2 heading, Fixed maxLength) const
	{
		Vector2 sum;
		const Fixed weight = motion.settings->weight;
		const bool isEven = motion.settings->isClassic && !move.walks;
		const Fixed standingSpace = isEven ? ClassicStandingSpace : StandingSpace;
		for (const Neighbour* other : neighbours)
		{
			if (other->Walks() != move.walks || other->weight == 0_fx || !motion.settings->isPushed)
				continue;
			const Vector2 offset = move.from - other->at;
			const Fixed space = (radius + other->radius) * (move.walks ? WalkingSpace : standingSpace);
			if (!offset.IsWithin(space - 0.05_fx))
				continue;
			Vector2 away = offset.Normalized();
			// Two units on one spot separate in opposite directions, chosen by their ids.
			if (offset.IsWithin(0.01_fx))
				away = Vector2{0_fx, entity < other->entity ? 1_fx : -1_fx}.Rotated(
					Fixed::FromRaw(static_cast<std::int32_t>((entity + other->entity) * 2654435761U >> 8)));
			if (heading.Dot(other->heading) < -0.5_fx && heading.Dot(away) < -0.7_fx)
				away = away * 0.3_fx + heading.Right();
			const Fixed strength = isEven ? ClassicPushSpeed * 2_fx : space - offset.Length();
			sum = sum + away * (strength * (other->weight / (weight + other->weight)));
		}
		if (isEven && sum.IsWithin(ClassicLeastPushSpeed))
			return {};
		sum = sum * (isEven ? seconds : std::min(seconds * 5_fx, 0.7_fx));
		return sum.IsWithin(maxLength) ? sum : sum.Normalized() * maxLength;
	}

	/// Replaces the route by one that goes round the units that stand in the way, if there is one.
	bool TakeDetour()
	{
		const bool wades = MayWade();
		const auto isInTheWay = [&](const Neighbour* other) { return IsObstacle(*other, wades); };
		if (points.empty() || IsOffGrid() || std::ranges::none_of(neighbours, isInTheWay))
			return false;
		std::vector<Obstacle> obstacles;
		for (const NeighbourGrid* grid : {&crowd.small, &crowd.large})
			for (const Neighbour& other : grid->All())
				if (other.group != move.group && other.entity != entity && isInTheWay(&other))
					obstacles.push_back({other.at, GetPassingDistance(other)});
		// The longer it has been held up, the further it looks. Else soldiers behind a front would leave for its ends.
		const std::int32_t window = journey.stalled > SearchFarAfter ? 2048 : journey.stalled > ReplanAfter ? 64 : 32;
		std::optional<Route> detour = PlanDetour(
			move.layer ? &move.layer->routes.blocked : nullptr, obstacles, move.to, journey.route, move.goal, window);
		if (!detour)
			return false;
		journey.route = std::move(*detour);
		journey.plannedFor = move.goal.shape.centre;
		journey.age = {};
		journey.side = RouteProgress::Detour;
		journey.isPlanned = true;
		return true;
	}

	/// Updates the stall timer, and replans or reports by it. `share` is the fraction of the step that was progress.
	void TrackProgress(Fixed share)
	{
		const Fixed before = journey.stalled;
		journey.stalled = std::max(before + seconds * (1_fx - share * 2.5_fx), 0_fx);
		const auto passes = [&](Fixed threshold) { return before <= threshold && journey.stalled > threshold; };
		const bool detours = motion.settings->isClassic && !journey.IsOnDetour() &&
			(passes(DetourAfter) || passes(ReplanAfter) || passes(SearchFarAfter)) && TakeDetour();
		if (passes(ReplanAfter) && !detours)
			journey.isPlanned = false;
		// Only the first detour of a request restarts the timer, so a unit that cannot follow one still gives up.
		if (journey.stalled > GiveUpAfter && !journey.IsOnDetour() && TakeDetour())
			journey.stalled = {};
		if (journey.stalled > GiveUpAfter)
			move.outcome = MoveState::Outcome::Failure;
		else if (move.outcome == MoveState::Outcome::None &&
			(journey.stalled / ReportObstructedEvery).Floor() > (before / ReportObstructedEvery).Floor())
			move.outcome =
				journey.stalled > ReplanAfter ? MoveState::Outcome::VeryObstructed : MoveState::Outcome::Obstructed;
	}

	const EntityId entity;
	UnitMotion& motion;
	RouteProgress& journey;
	std::vector<Vector2>& points;
	MoveState& move;
	const Crowd::Scratch& crowd;
	const Fixed seconds;
	const Fixed radius;
	const Fixed fullStep;
	Neighbours neighbours;
};

void CommitStep(Entity self)
{
	const UnitMotion* motion = FindNative<const UnitMotion>(self);
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	// The handler of another unit's step may have moved or destroyed this one.
	if (!motion || !indexed || indexed->shape.centre != motion->move->from)
		return;
	const MoveState& move = *motion->move;
	const auto position = self.Require<IPosition>();
	if (position.component.native)
		return position.MoveAndTurnTo(move.to.x, move.to.y, move.angle);
	position.MoveTo(move.to.x, move.to.y);
	position.TurnTo(move.angle);
}

} // namespace

void IndexCrowd(const Query<const UnitMotion>& units, Crowd& crowd, const PositionIndex&)
{
	Crowd::Scratch& all = *crowd.scratch;
	if (all.isEmpty)
		return;
	all.small.Clear();
	all.large.Clear();
	all.gathered.clear();
	units.InOrder([&](EntityId entity, const UnitMotion& motion) {
		const MoveState& move = *motion.move;
		if (!move.isSolid)
			return;
		const Vector2 heading = move.walks ? (motion.journey.route.points.back() - move.from).Normalized() : Vector2();
		const Fixed radius = move.indexed->shape.radius;
		(radius <= 1.5_fx ? all.small : all.large)
			.Add({move.from, heading, radius, motion.settings->isPushed ? motion.settings->weight : 0_fx, entity,
				move.group, move.indexed->owner});
		if (!motion.journey.isUnderway && motion.request.target == InvalidEntity && motion.request.point != Vector2())
			++all.gathered[Crowd::KeyOf(motion.request.point)];
	});
	all.small.Sort();
	all.large.Sort();
}

void SteerUnits(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder&, const PositionIndex&,
	const Clock& clock, Outbox& outbox)
{
	if (!crowd.scratch->isEmpty)
		units.ForEach([&](EntityId entity, UnitMotion& motion) {
			const MoveState& move = *motion.move;
			if (!move.indexed)
				return;
			UnitSteering(entity, motion, *crowd.scratch, clock).Run();
			if (move.to != move.from || move.angle != move.indexed->angle)
				outbox.Defer(entity, &CommitStep);
		});
}

} // namespace maniple
