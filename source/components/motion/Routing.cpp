#include "components/Reach.h"
#include "components/motion/MotionSystems.h"

namespace maniple
{

namespace
{

bool PassesThrough(const Route& route, Vector2 from, const PassLayer& layer, const std::vector<CellRect>& closed)
{
	// The most that a clearance adds to an obstruction.
	constexpr std::int32_t Margin = 65;
	for (std::size_t i = route.points.size(); i > (route.endsOffGrid ? 1U : 0U); from = route.points[--i])
	{
		const CellRect leg = CellRect::Between(Cell::At(from), Cell::At(route.points[i - 1])).Grown(Margin);
		if (std::ranges::any_of(closed, [&](const CellRect& area) { return !(area & leg).IsEmpty(); }) &&
			!layer.routes.blocked.IsClear(from, route.points[i - 1]))
			return true;
	}
	return false;
}

/// One that stands on blocked ground first walks straight to the nearest that is clear. Returns whether it must.
bool LeaveBlockedGround(Journey& journey, const Stride& stride)
{
	const bool isOnLastStep = journey.route.endsOffGrid && journey.route.points.size() == 1;
	if (!stride.layer || isOnLastStep || !stride.layer->routes.blocked.Get(Cell::At(stride.from)))
		return false;
	journey.isPlanned = false;
	journey.route = {};
	if (const std::optional<Cell> clear = FindStart(stride.layer->routes, stride.from))
		journey.route = {{clear->Centre()}, true};
	return true;
}

/// `leads` has it make for where the target will be after its own next step.
void ChooseCourse(Journey& journey, Stride& stride, bool leads)
{
	const Vector2 target = stride.aim.shape.centre;
	const Vector2 lead =
		leads && (target - journey.plannedFor).IsWithin(5_fx) ? target - journey.plannedFor : Vector2();
	const Vector2 end = stride.aim.Nearest(stride.from - lead) + lead;
	const bool hasMoved = target != journey.plannedFor;
	const bool isClosing = (hasMoved || journey.route.points.size() <= 1) && (end - stride.from).IsWithin(30_fx);
	if ((!journey.isPlanned || isClosing || (hasMoved && journey.age > 0.5_fx)) &&
		(!stride.layer || stride.layer->routes.blocked.IsClear(stride.from, end)))
	{
		journey.route.points.assign(1, end);
		journey.route.endsOffGrid = false;
		journey.route.reaches = journey.isPlanned = true;
		journey.plannedFor = target;
		journey.age = {};
		return;
	}
	const Fixed drift = std::max((target - stride.from).Length() * 0.2_fx, 1.5_fx);
	stride.wantsRoute = !journey.isPlanned ||
		(hasMoved &&
			(journey.route.points.empty() || (journey.age > 0.6_fx && !(target - journey.plannedFor).IsWithin(drift))));
}

void Aim(UnitMotion& motion, const Pathfinder& pathfinder, const PositionIndex& bodies, Fixed seconds)
{
	Stride& stride = *motion.stride;
	Journey& journey = motion.journey;
	if (journey.rest > 0_fx)
	{
		journey.rest = std::max(journey.rest - seconds, 0_fx);
		return;
	}
	const std::optional<Shape> target = motion.request.Locate(bodies);
	if (!target)
	{
		stride.outcome = Stride::Outcome::Failure;
		return;
	}
	const MoveRequest& request = motion.request;
	if (request.kind == MoveRequest::Kind::Offset
			? (target->centre - stride.from).IsWithin(0.01_fx)
			: !journey.isUnderway && IsInReach(stride.body->shape, *target, request.min, request.max))
		return;
	stride.aim = request.AimAt(*target, stride.body->shape.Reach());
	journey.age += seconds;
	journey.isUnderway = true;
	if (!LeaveBlockedGround(journey, stride))
	{
		if (stride.layer && !pathfinder.closed.empty() &&
			PassesThrough(journey.route, stride.from, *stride.layer, pathfinder.closed))
			journey.isPlanned = false;
		ChooseCourse(
			journey, stride, request.kind == MoveRequest::Kind::Target && journey.isPlanned && journey.age == seconds);
	}
	else if (journey.route.points.empty())
		stride.outcome = Stride::Outcome::Failure;
	stride.walks = !journey.route.points.empty();
}

struct RouteGroup
{
	PassLayer* layer = nullptr;
	Goal goal;
	Fixed waited;
	std::vector<UnitMotion*> members;
};

/// Groups come in the order of their lowest entities.
std::vector<RouteGroup> GroupRequests(const Query<UnitMotion>& units)
{
	std::vector<RouteGroup> groups;
	// Not by layer, because whether two players share one depends on history.
	std::map<std::array<std::int64_t, 7>, std::size_t> places;
	units.InOrder([&](EntityId, UnitMotion& motion) {
		const Stride& stride = *motion.stride;
		if (!stride.wantsRoute)
			return;
		stride.layer->routes.Update();
		const Goal& goal = stride.aim;
		const auto [place, isNew] = places.try_emplace(
			{static_cast<std::int64_t>(motion.settings->passClass), stride.body->owner,
				stride.layer->routes.RegionOf(Cell::At(stride.from)),
				motion.request.kind == MoveRequest::Kind::Target ? motion.request.target : InvalidEntity,
				std::bit_cast<std::int64_t>(goal.shape.centre), goal.min.Raw(), goal.max.Raw()},
			groups.size());
		RouteGroup& group = isNew ? groups.emplace_back(RouteGroup{stride.layer, goal}) : groups[place->second];
		group.members.push_back(&motion);
		// One with no route at all comes before one that could do with a better.
		group.waited =
			std::max(group.waited, stride.walks ? std::min(motion.journey.age, 1_fx) : motion.journey.age + 1_fx);
	});
	return groups;
}

void RouteTogether(const RouteGroup& group)
{
	std::vector<Vector2> places;
	for (const UnitMotion* member : group.members)
		places.push_back(member->stride->from);
	std::vector<Route> routes = PlanRoutes(group.layer->routes, places, group.goal);
	for (std::size_t i = 0; i < routes.size(); ++i)
	{
		Journey& journey = group.members[i]->journey;
		journey.route = std::move(routes[i]);
		journey.plannedFor = group.goal.shape.centre;
		journey.age = {};
		journey.isPlanned = true;
		group.members[i]->stride->walks = !journey.route.points.empty();
	}
}

} // namespace

template<bool Controllers>
void MusterUnits(const Query<UnitMotion>& units, Crowd& crowd, Pathfinder& pathfinder, const Terrain& terrain,
	const WaterManager& water, const PositionIndex& bodies, Lookup<const Obstruction> obstructions)
{
	const Surroundings around(terrain, water, bodies, obstructions);
	crowd.scratch->isEmpty = true;
	units.InOrder([&](EntityId entity, UnitMotion& motion) {
		Stride& stride = *motion.stride;
		if (motion.settings->isController != Controllers && !stride.isCurrent && !stride.body)
			return;
		stride = {};
		if (motion.settings->isController != Controllers)
			return;
		crowd.scratch->isEmpty = false;
		stride.isCurrent = true;
		stride.body = bodies.FindPlaced(entity);
		if (!stride.body)
		{
			motion.speed = {};
			stride.outcome = motion.IsMoveRequested() ? Stride::Outcome::Failure : Stride::Outcome::None;
			return;
		}
		stride.layer = pathfinder.GetLayer(motion.settings->passClass, stride.body->owner, around);
		stride.from = stride.to = stride.body->shape.centre;
		stride.angle = stride.body->angle;
		const Obstruction* obstruction = obstructions.Find(entity);
		stride.isSolid = obstruction && obstruction->settings->isUnit && obstruction->GetBlockMovementFlag(false);
		stride.group = obstruction ? obstruction->GroupOf(entity) : entity;
		stride.group = motion.formation == InvalidEntity ? stride.group : motion.formation;
	});
}

void AimUnits(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder& pathfinder,
	const PositionIndex& bodies, const Clock& clock)
{
	if (!crowd.scratch->isEmpty)
		units.ForEach([&](EntityId, UnitMotion& motion) {
			if (motion.stride->body && motion.IsMoveRequested())
				Aim(motion, pathfinder, bodies, clock.tickLength);
		});
}

template<bool Controllers>
void RouteUnits(const Query<UnitMotion>& units, const Crowd& crowd, Pathfinder& pathfinder, const PositionIndex&,
	const Clock& clock, Workers workers)
{
	// A count and not a time, so that all machines agree. Those beyond it wait for the next tick.
	constexpr Fixed SearchesPerSecond = 500_fx;
	if (!Controllers)
		pathfinder.closed.clear();
	if (crowd.scratch->isEmpty)
		return;
	std::vector<RouteGroup> groups = GroupRequests(units);
	std::ranges::stable_sort(groups, std::greater(), &RouteGroup::waited);
	const auto maximum = static_cast<std::size_t>(std::max((clock.tickLength * SearchesPerSecond).Round(), 4));
	workers.ForEach(std::min(groups.size(), maximum), 1, [&](std::size_t index) { RouteTogether(groups[index]); });
}

template void MusterUnits<false>(const Query<UnitMotion>&, Crowd&, Pathfinder&, const Terrain&, const WaterManager&,
	const PositionIndex&, Lookup<const Obstruction>);
template void MusterUnits<true>(const Query<UnitMotion>&, Crowd&, Pathfinder&, const Terrain&, const WaterManager&,
	const PositionIndex&, Lookup<const Obstruction>);
template void RouteUnits<false>(
	const Query<UnitMotion>&, const Crowd&, Pathfinder&, const PositionIndex&, const Clock&, Workers);
template void RouteUnits<true>(
	const Query<UnitMotion>&, const Crowd&, Pathfinder&, const PositionIndex&, const Clock&, Workers);

} // namespace maniple
