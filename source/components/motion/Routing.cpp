#include "components/motion/MotionSystems.h"
#include "components/space/RangeChecks.h"

namespace maniple
{

namespace
{

/// Metres to a target within which a move starts at once, however many others start in that tick.
constexpr Fixed NearMove = 24_fx;

/// Seconds for which a unit keeps to a detour toward a target that moves.
constexpr Fixed DetourLife = 3_fx;

bool PassesThrough(const Route& route, Vector2 from, const PassabilityLayer& layer, const std::vector<CellRect>& closed)
{
	// The most cells by which a clearance can grow an obstruction.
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

/// Sends a unit that stands on a blocked cell straight to the nearest clear one. Returns whether it was blocked.
bool LeaveBlockedGround(RouteProgress& journey, const MoveState& move)
{
	const bool isOnLastStep = journey.route.endsOffGrid && journey.route.points.size() == 1;
	if (!move.layer || isOnLastStep || !move.layer->routes.blocked.Get(Cell::At(move.from)))
		return false;
	journey.isPlanned = false;
	journey.route = {};
	if (const std::optional<Cell> clear = FindStart(move.layer->routes, move.from))
		journey.route = {{clear->Centre()}, true};
	return true;
}

/// Takes the straight line to the goal if it is clear, and otherwise decides whether to ask for a route. With `leads`,
/// the unit aims for where its target will be after the target's next step.
void ChooseCourse(RouteProgress& journey, MoveState& move, bool leads)
{
	const Vector2 target = move.goal.shape.centre;
	// The straight line takes no account of units, so it replaces a detour only when the target has moved away.
	if (journey.IsOnDetour() && journey.isPlanned &&
		(target == journey.plannedFor || (journey.route.points.size() > 1 && journey.age < DetourLife)))
		return;
	const Vector2 lead =
		leads && (target - journey.plannedFor).IsWithin(5_fx) ? target - journey.plannedFor : Vector2();
	const Vector2 end = move.goal.Nearest(move.from - lead) + lead;
	const bool hasMoved = target != journey.plannedFor;
	const bool isClosing = (hasMoved || journey.route.points.size() <= 1) && (end - move.from).IsWithin(30_fx);
	if ((!journey.isPlanned || isClosing || (hasMoved && journey.age > 0.5_fx)) &&
		(!move.layer || move.layer->routes.blocked.IsClear(move.from, end)))
	{
		journey.route.points.assign(1, end);
		journey.route.endsOffGrid = false;
		journey.route.reaches = journey.isPlanned = true;
		journey.plannedFor = target;
		journey.age = {};
		return;
	}
	const Fixed drift = std::max((target - move.from).Length() * 0.2_fx, 1.5_fx);
	move.wantsRoute = !journey.isPlanned ||
		(hasMoved &&
			(journey.route.points.empty() || (journey.age > 0.6_fx && !(target - journey.plannedFor).IsWithin(drift))));
}

/// Sends a unit that is in range straight on toward its target, as near as its minimum range allows. A script that does
/// not stop it needs it nearer, as when the target stands uphill of a weapon's reach.
void CloseIn(UnitMotion& motion, const Shape& target)
{
	MoveState& move = *motion.move;
	move.goal = motion.request.MakeGoal(target, move.indexed->shape.Reach(), true);
	// It leaves a gap, or it would push a standing target along.
	move.goal.max = std::max(move.goal.min, move.indexed->shape.Reach() * 1.25_fx);
	const Vector2 end = move.goal.Nearest(move.from);
	move.walks = move.goal.Gap(move.from) > 0.05_fx &&
		(!move.layer || move.layer->solid.IsClear(move.from, move.from + (end - move.from).Normalized()));
	if (move.walks)
		motion.journey.route.points.assign(1, end);
}

/// Whether a classic unit is to back away from a point inside its own outline. It then reports `obstructed` before its
/// first step. Scripts that make animals roam turn further on that message, which keeps a herd together.
bool IsCramped(const UnitMotion& motion)
{
	const MoveRequest& request = motion.request;
	return motion.settings->isClassic && request.kind == MoveRequest::Kind::Point && request.min > 0_fx &&
		motion.move->indexed->GetRangeShape().DistanceTo(request.point) == 0_fx;
}

void ResolveGoal(UnitMotion& motion, const Pathfinder& pathfinder, const PositionIndex& positions, Fixed seconds)
{
	MoveState& move = *motion.move;
	RouteProgress& journey = motion.journey;
	if (journey.rest > 0_fx)
	{
		journey.rest = std::max(journey.rest - seconds, 0_fx);
		return;
	}
	const std::optional<Shape> target = motion.request.Locate(positions);
	if (!target)
	{
		move.outcome = MoveState::Outcome::Failure;
		return;
	}
	const MoveRequest& request = motion.request;
	if (request.kind == MoveRequest::Kind::Offset
			? (target->centre - move.from).IsWithin(0.01_fx)
			: !journey.isUnderway && IsInRange(move.indexed->GetRangeShape(), *target, request.min, request.max))
	{
		if (motion.settings->isClassic && request.kind == MoveRequest::Kind::Target && request.max >= 0_fx)
			CloseIn(motion, *target);
		return;
	}
	move.goal = request.MakeGoal(*target, move.indexed->shape.Reach(), motion.settings->isClassic);
	journey.age += seconds;
	if (!std::exchange(journey.isUnderway, true) && IsCramped(motion))
	{
		move.outcome = MoveState::Outcome::Obstructed;
		return;
	}
	if (move.isQueued && !(target->centre - move.from).IsWithin(NearMove))
		return;
	if (!LeaveBlockedGround(journey, move))
	{
		if (move.layer && !pathfinder.closed.empty() &&
			PassesThrough(journey.route, move.from, *move.layer, pathfinder.closed))
			journey.isPlanned = false;
		ChooseCourse(
			journey, move, request.kind == MoveRequest::Kind::Target && journey.isPlanned && journey.age == seconds);
	}
	else if (journey.route.points.empty())
		move.outcome = MoveState::Outcome::Failure;
	move.walks = !journey.route.points.empty();
}

/// Units that can share one search.
struct RouteGroup
{
	PassabilityLayer* layer = nullptr;
	Goal goal;
	Fixed waited;
	std::vector<UnitMotion*> members;
};

/// The groups are in the order of their lowest entity ids.
std::vector<RouteGroup> GroupRequests(const Query<UnitMotion>& units)
{
	std::vector<RouteGroup> groups;
	// The key has the class and owner and not the layer, because whether two players share a layer depends on history.
	std::map<std::array<std::int64_t, 7>, std::size_t> places;
	units.InOrder([&](EntityId, UnitMotion& motion) {
		const MoveState& move = *motion.move;
		if (!move.wantsRoute)
			return;
		move.layer->routes.Update();
		const Goal& goal = move.goal;
		const auto [place, isNew] = places.try_emplace(
			{static_cast<std::int64_t>(motion.settings->passClass), move.indexed->owner,
				move.layer->routes.RegionOf(Cell::At(move.from)),
				motion.request.kind == MoveRequest::Kind::Target ? motion.request.target : InvalidEntity,
				std::bit_cast<std::int64_t>(goal.shape.centre), goal.min.Raw(), goal.max.Raw()},
			groups.size());
		RouteGroup& group = isNew ? groups.emplace_back(RouteGroup{move.layer, goal}) : groups[place->second];
		group.members.push_back(&motion);
		// A unit with no route has priority over one that only wants a better route.
		group.waited =
			std::max(group.waited, move.walks ? std::min(motion.journey.age, 1_fx) : motion.journey.age + 1_fx);
	});
	return groups;
}

void RouteTogether(const RouteGroup& group)
{
	std::vector<Vector2> places;
	for (const UnitMotion* member : group.members)
		places.push_back(member->move->from);
	std::vector<Route> routes = PlanRoutes(group.layer->routes, places, group.goal);
	for (std::size_t i = 0; i < routes.size(); ++i)
	{
		RouteProgress& journey = group.members[i]->journey;
		journey.route = std::move(routes[i]);
		journey.plannedFor = group.goal.shape.centre;
		journey.age = {};
		journey.isPlanned = true;
		group.members[i]->move->walks = !journey.route.points.empty();
	}
}

} // namespace

template<bool Controllers>
void PrepareMoves(const Query<UnitMotion>& units, Crowd& crowd, Pathfinder& pathfinder, const Terrain& terrain,
	const WaterManager& water, const PositionIndex& positions, Lookup<const Obstruction> obstructions)
{
	const PassabilityInputs inputs(terrain, water, positions, obstructions);
	crowd.scratch->isEmpty = true;
	std::vector<MoveState*> starting;
	units.InOrder([&](EntityId entity, UnitMotion& motion) {
		MoveState& move = *motion.move;
		if (motion.settings->isController != Controllers && !move.isCurrent && !move.indexed)
			return;
		move = {};
		if (motion.settings->isController != Controllers)
			return;
		crowd.scratch->isEmpty = false;
		move.isCurrent = true;
		move.indexed = positions.FindPlaced(entity);
		if (!move.indexed)
		{
			motion.speed = {};
			move.outcome = motion.IsMoveRequested() ? MoveState::Outcome::Failure : MoveState::Outcome::None;
			return;
		}
		move.layer = pathfinder.GetLayer(motion.settings->passClass, move.indexed->owner, inputs);
		move.from = move.to = move.indexed->shape.centre;
		move.angle = move.indexed->angle;
		const Obstruction* obstruction = obstructions.Find(entity);
		move.isSolid = obstruction && obstruction->settings->isUnit && obstruction->GetBlockMovementFlag(false);
		move.group = obstruction ? obstruction->GroupOf(entity) : entity;
		move.group = motion.formation == InvalidEntity ? move.group : motion.formation;
		if (motion.IsMoveRequested() && !motion.journey.isUnderway && motion.journey.rest == Fixed())
			starting.push_back(&move);
	});
	for (std::size_t i = 0; i < starting.size() && starting.size() - i > pathfinder.grids->config->maxSameTurnMoves;
		 ++i)
		starting[i]->isQueued = true;
}

void ResolveGoals(const Query<UnitMotion>& units, const Crowd& crowd, const Pathfinder& pathfinder,
	const PositionIndex& positions, const Clock& clock)
{
	if (!crowd.scratch->isEmpty)
		units.ForEach([&](EntityId, UnitMotion& motion) {
			if (motion.move->indexed && motion.IsMoveRequested())
				ResolveGoal(motion, pathfinder, positions, clock.tickLength);
		});
}

RouteBudget::RouteBudget(const World& world) :
	searches(static_cast<std::size_t>(std::max((world.GetTickLength() * 500_fx).Round(), 4))),
	metres(world.GetSetup().usesFormat2Rules ? INT64_MAX : 16'000)
{
}

template<bool Controllers>
void RouteUnits(const Query<UnitMotion>& units, const Crowd& crowd, Pathfinder& pathfinder, const PositionIndex&,
	RouteBudget budget, Workers workers)
{
	if (!Controllers)
		pathfinder.closed.clear();
	if (crowd.scratch->isEmpty)
		return;
	std::vector<RouteGroup> groups = GroupRequests(units);
	std::ranges::stable_sort(groups, std::greater(), &RouteGroup::waited);
	// Groups beyond the budget wait for the next tick.
	std::size_t count = 0;
	for (std::int64_t metres = 0; count < std::min(groups.size(), budget.searches) && metres < budget.metres; ++count)
		metres += (groups[count].goal.shape.centre - groups[count].members.front()->move->from).Length().Floor();
	workers.ForEach(count, 1, [&](std::size_t index) { RouteTogether(groups[index]); });
}

template void PrepareMoves<false>(const Query<UnitMotion>&, Crowd&, Pathfinder&, const Terrain&, const WaterManager&,
	const PositionIndex&, Lookup<const Obstruction>);
template void PrepareMoves<true>(const Query<UnitMotion>&, Crowd&, Pathfinder&, const Terrain&, const WaterManager&,
	const PositionIndex&, Lookup<const Obstruction>);
template void RouteUnits<false>(
	const Query<UnitMotion>&, const Crowd&, Pathfinder&, const PositionIndex&, RouteBudget, Workers);
template void RouteUnits<true>(
	const Query<UnitMotion>&, const Crowd&, Pathfinder&, const PositionIndex&, RouteBudget, Workers);

} // namespace maniple
