#include "components/IPosition.h"
#include "components/motion/MotionSystems.h"

namespace maniple
{

namespace
{

// Seconds of being stalled.
constexpr Fixed ComplainEvery = 0.4_fx;
constexpr Fixed WadeAfter = 1_fx;
constexpr Fixed ReplanAfter = 2_fx;
constexpr Fixed GiveUpAfter = 4_fx;

/// The distance that units keep, over the sum of their radii.
constexpr Fixed StandingSpace = 1.2_fx;
constexpr Fixed WalkingSpace = 1_fx;
constexpr Fixed PassingSpace = 0.9_fx;

/// Metres that a walker looks beyond its step.
constexpr Fixed Lookahead = 0.6_fx;

Fixed WrapAngle(Fixed angle)
{
	const std::int64_t turn = std::int64_t{Fixed::Pi().Raw()} * 2;
	return Fixed::Saturate(((std::int64_t{angle.Raw()} + turn / 2) % turn + turn) % turn - turn / 2);
}

/// One unit's step. It reads the others as they were at the start of the stage, so the order of units does not matter.
class Steerer
{
public:
	Steerer(EntityId id, UnitMotion& unit, const Crowd::Scratch& all, const Clock& clock) :
		entity(id), motion(unit), journey(unit.journey), points(journey.route.points), stride(*unit.stride), crowd(all),
		seconds(clock.tickLength), radius(stride.body->shape.radius),
		fullStep(stride.walks ? unit.GetTopSpeed() * seconds : 0_fx)
	{
		if (!stride.isSolid)
			return;
		const Fixed reach = radius * 1.5_fx + (stride.walks ? fullStep + Lookahead : 0.2_fx);
		for (const NeighbourGrid* grid : {&crowd.small, &crowd.large})
			grid->Find(stride.from, reach, entity * 7 + clock.tick * 16, neighbours);
		const auto isIgnored = [&](const Neighbour* other) {
			return other->entity == entity || other->group == stride.group;
		};
		neighbours.erase(std::remove_if(neighbours.begin(), neighbours.end(), isIgnored), neighbours.end());
	}

	void Run()
	{
		if (!stride.walks)
		{
			motion.speed = {};
			if (const Vector2 pushed = stride.from + Push({}, seconds * 2.5_fx);
				pushed != stride.from && CanStep(pushed))
				stride.to = pushed;
			return;
		}
		CutCorner();
		const Vector2 course = (points.back() - stride.from).Normalized();
		const std::optional<Vector2> heading = Avoid(course);
		if (!heading)
		{
			motion.speed = {};
			return Judge(0_fx);
		}
		const Fixed length = Accelerate(Turn(*heading));
		if (length == 0_fx)
			return;
		const std::size_t passed = Step(*heading, *heading == course, length);
		Judge(passed > 0 ? 1_fx : (stride.to - stride.from).Dot(course) / length);
		points.resize(points.size() - passed);
	}

private:
	bool IsOffGrid() const { return stride.walks && journey.route.endsOffGrid && points.size() == 1; }

	bool CanStep(Vector2 to) const
	{
		if (!stride.layer || IsOffGrid())
			return true;
		const PassLayer& layer = *stride.layer;
		// A gate may have shut on it.
		return (layer.solid.Get(Cell::At(stride.from)) ? layer.routes.blocked : layer.solid).IsClear(stride.from, to);
	}

	/// Near a turning point it goes on to the next as soon as it can, or a crowd would fight for that one spot.
	void CutCorner()
	{
		if (points.size() > 1 && (points.back() - stride.from).IsWithin(fullStep + 6_fx) && stride.layer &&
			stride.layer->routes.blocked.IsClear(stride.from, points[points.size() - 2]))
			points.pop_back();
	}

	/// The nearest of those who stand in the way.
	const Neighbour* FindBlocker(Vector2 heading, Fixed length, bool wades) const
	{
		const Neighbour* nearest = nullptr;
		Fixed minimum = Fixed::Max();
		for (const Neighbour* other : neighbours)
		{
			if (other->Walks() || (wades && other->owner == stride.body->owner) ||
				(other->entity == motion.request.target && motion.request.min <= 0_fx))
				continue;
			const Vector2 offset = other->at - stride.from;
			const Fixed along = offset.Dot(heading);
			if (along > 0_fx && along < minimum &&
				(offset - heading * std::min(along, length)).IsWithin((radius + other->radius) * PassingSpace))
			{
				nearest = other;
				minimum = along;
			}
		}
		return nearest;
	}

	/// The course itself, or the least turn from it that is free. It keeps to one side until the way is open.
	std::optional<Vector2> Avoid(Vector2 course)
	{
		const Fixed length = std::min(fullStep + Lookahead, (points.back() - stride.from).Length());
		const Neighbour* blocker = IsOffGrid() ? nullptr : FindBlocker(course, length, false);
		journey.wades = blocker && (journey.wades || journey.stalled > WadeAfter) &&
			(points.size() > 1 || !(points.back() - stride.from).IsWithin(radius * 4_fx));
		if (blocker && HasReachedCrowd())
		{
			stride.outcome = Stride::Outcome::Failure;
			return std::nullopt;
		}
		if (!blocker || (journey.wades && !FindBlocker(course, length, true)))
		{
			journey.side = 0;
			return course;
		}
		if (journey.side == 0)
			journey.side = (blocker->at - stride.from).Dot(course.Right()) > 0_fx ? -1 : 1;
		// The sine and cosine of 25, 50, 75 and 100 degrees.
		constexpr std::array<Vector2, 4> Turns{
			{{0.4226_fx, 0.9063_fx}, {0.766_fx, 0.6428_fx}, {0.9659_fx, 0.2588_fx}, {0.9848_fx, -0.1736_fx}}};
		for (int attempt = 0; attempt < 2; ++attempt, journey.side = static_cast<std::int8_t>(-journey.side))
			for (const Vector2 turn : Turns)
				if (const Vector2 heading = course.Right() * (turn.x * Fixed::FromInt(journey.side)) + course * turn.y;
					!FindBlocker(heading, fullStep + Lookahead, journey.wades) &&
					CanStep(stride.from + heading * (fullStep + Lookahead)))
					return heading;
		return std::nullopt;
	}

	/// Whether it is as near to its point as the disc of those who are there already leaves room for.
	bool HasReachedCrowd() const
	{
		const auto found = motion.request.kind == MoveRequest::Kind::Point
			? crowd.gathered.find(Crowd::KeyOf(motion.request.point))
			: crowd.gathered.end();
		return found != crowd.gathered.end() && points.size() == 1 &&
			(points.back() - stride.from)
				.IsWithin(fullStep + radius * (2.5_fx + Fixed::FromInt(found->second).Sqrt() * 0.8_fx));
	}

	/// Returns the seconds that are left for moving.
	Fixed Turn(Vector2 heading)
	{
		if (heading == Vector2())
			return seconds;
		const Fixed rate = motion.settings->turnRate;
		const Fixed change = WrapAngle(heading.Angle() - stride.angle);
		stride.angle = WrapAngle(stride.angle + std::clamp(change, -(rate * seconds), rate * seconds));
		if (change.Abs() <= motion.settings->instantTurn)
			return seconds;
		motion.speed = {};
		return std::max(seconds - (change.Abs() - motion.settings->instantTurn) / rate, 0_fx);
	}

	/// Returns the length of the step.
	Fixed Accelerate(Fixed time)
	{
		const Fixed top = motion.GetTopSpeed();
		const Fixed before = motion.request.kind == MoveRequest::Kind::Offset ? top : std::min(motion.speed, top);
		const Fixed rising = std::min((top - before) / motion.GetAcceleration(), time);
		if (time > 0_fx)
			motion.speed = rising < time ? top : std::min(before + motion.GetAcceleration() * time, top);
		return (before + motion.speed) * 0.5_fx * rising + motion.speed * (time - rising);
	}

	/// Returns how many points of the route it has reached.
	std::size_t Step(Vector2 heading, bool isOnCourse, Fixed length)
	{
		if (isOnCourse && (points.back() - stride.from).IsWithin(length) && CanStep(points.back()))
		{
			stride.to = points.back();
			if (motion.request.kind == MoveRequest::Kind::Offset)
				motion.speed = (stride.to - stride.from).Length() / seconds;
			if (points.size() == 1)
				return 1;
			const Vector2 onward = points[points.size() - 2] - stride.to;
			const Vector2 further = stride.to +
				onward.Normalized() * std::min(length - (stride.to - stride.from).Length(), onward.Length());
			stride.to = !stride.layer || stride.layer->solid.IsClear(stride.to, further) ? further : stride.to;
			return 1;
		}
		const Vector2 step = heading * length;
		// Pushes take back only a part of a step, so that no crowd of walkers can bring itself to a stop.
		const Vector2 pushed = IsOffGrid() ? step : step + Push(heading, length * 0.55_fx);
		if (TryStep(pushed) || TryStep(step))
			return 0;
		if (!stride.layer->routes.blocked.IsClear(stride.from, points.back()) && journey.age > 0.3_fx)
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
		const bool isFree = step != Vector2() && CanStep(stride.from + step);
		stride.to = isFree ? stride.from + step : stride.to;
		return isFree;
	}

	/// Walkers push walkers, and those who stand push each other. Walkers who meet head-on give way to the right.
	Vector2 Push(Vector2 heading, Fixed maximum) const
	{
		Vector2 sum;
		const Fixed weight = motion.settings->weight;
		for (const Neighbour* other : neighbours)
		{
			if (other->Walks() != stride.walks || other->weight == 0_fx || !motion.settings->isPushed)
				continue;
			const Vector2 offset = stride.from - other->at;
			const Fixed space = (radius + other->radius) * (stride.walks ? WalkingSpace : StandingSpace);
			if (!offset.IsWithin(space - 0.05_fx))
				continue;
			Vector2 away = offset.Normalized();
			// Two on one spot part in opposite directions, which their ids choose.
			if (offset.IsWithin(0.01_fx))
				away = Vector2{0_fx, entity < other->entity ? 1_fx : -1_fx}.Rotated(
					Fixed::FromRaw(static_cast<std::int32_t>((entity + other->entity) * 2654435761U >> 8)));
			if (heading.Dot(other->heading) < -0.5_fx && heading.Dot(away) < -0.7_fx)
				away = away * 0.3_fx + heading.Right();
			sum = sum + away * ((space - offset.Length()) * (other->weight / (weight + other->weight)));
		}
		sum = sum * std::min(seconds * 5_fx, 0.7_fx);
		return sum.IsWithin(maximum) ? sum : sum.Normalized() * maximum;
	}

	/// `share` is how much of its step has brought it on.
	void Judge(Fixed share)
	{
		const Fixed before = journey.stalled;
		journey.stalled = std::max(before + seconds * (1_fx - share * 2.5_fx), 0_fx);
		if (before <= ReplanAfter && journey.stalled > ReplanAfter)
			journey.isPlanned = false;
		if (journey.stalled > GiveUpAfter)
			stride.outcome = Stride::Outcome::Failure;
		else if (stride.outcome == Stride::Outcome::None &&
			(journey.stalled / ComplainEvery).Floor() > (before / ComplainEvery).Floor())
			stride.outcome =
				journey.stalled > ReplanAfter ? Stride::Outcome::VeryObstructed : Stride::Outcome::Obstructed;
	}

	const EntityId entity;
	UnitMotion& motion;
	Journey& journey;
	std::vector<Vector2>& points;
	Stride& stride;
	const Crowd::Scratch& crowd;
	const Fixed seconds;
	const Fixed radius;
	const Fixed fullStep;
	Neighbours neighbours;
};

void CommitStep(Entity self)
{
	const UnitMotion* motion = FindNative<const UnitMotion>(self);
	const Body* body = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	// The handler of an earlier step may have put it somewhere else.
	if (!motion || !body || body->shape.centre != motion->stride->from)
		return;
	const Stride& stride = *motion->stride;
	const auto position = self.Require<IPosition>();
	if (position.component.native)
		return position.MoveAndTurnTo(stride.to.x, stride.to.y, stride.angle);
	position.MoveTo(stride.to.x, stride.to.y);
	position.TurnTo(stride.angle);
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
		const Stride& stride = *motion.stride;
		if (!stride.isSolid)
			return;
		const Vector2 heading =
			stride.walks ? (motion.journey.route.points.back() - stride.from).Normalized() : Vector2();
		const Fixed radius = stride.body->shape.radius;
		(radius <= 1.5_fx ? all.small : all.large)
			.Add({stride.from, heading, radius, motion.settings->isPushed ? motion.settings->weight : 0_fx, entity,
				stride.group, stride.body->owner});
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
			const Stride& stride = *motion.stride;
			if (!stride.body)
				return;
			Steerer(entity, motion, *crowd.scratch, clock).Run();
			if (stride.to != stride.from || stride.angle != stride.body->angle)
				outbox.Defer(entity, &CommitStep);
		});
}

} // namespace maniple
