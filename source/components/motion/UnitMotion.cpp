#include "components/motion/UnitMotion.h"
#include "components/IPosition.h"
#include "components/space/RangeChecks.h"
#include "simulation/GameNatives.h"

namespace maniple
{

const std::string_view UnitMotion::Schema =
	"<element name='WalkSpeed' a:help='Metres a second'><ref name='positiveFixed'/></element>"
	"<optional><element name='RunMultiplier' a:help='By default 1'><ref name='positiveFixed'/></element></optional>"
	"<optional><element name='Acceleration'><ref name='positiveFixed'/></element></optional>"
	"<optional><element name='InstantTurnAngle' a:help='How far off its course it still moves; 1.6'>"
	"<ref name='positiveFixed'/></element></optional>"
	"<optional><element name='Weight' a:help='In pushing; 10'><ref name='positiveFixed'/></element></optional>"
	"<optional><element name='PassabilityClass' a:help='Of pathfinder.xml'><text/></element></optional>"
	"<optional><element name='FormationController'><data type='boolean'/></element></optional>"
	"<optional><element name='DisablePushing'><data type='boolean'/></element></optional>";

std::optional<Shape> MoveRequest::Locate(const PositionIndex& positions) const
{
	if (kind == Kind::Point)
		return Shape{point};
	const IndexedEntity* indexed = positions.FindPlaced(target);
	if (!indexed)
		return std::nullopt;
	return kind == Kind::Offset ? Shape{indexed->shape.centre + point.Rotated(indexed->angle)}
								: indexed->GetRangeShape();
}

Goal MoveRequest::MakeGoal(const Shape& located, Fixed radius, bool isClassic) const
{
	const Fixed depth = isClassic ? 1_fx : 0.5_fx;
	const Fixed margin = max < 0_fx ? depth : std::clamp((max - std::max(min, 0_fx)) * 0.5_fx, 0_fx, depth);
	const Fixed nearest = min > 0_fx ? min + radius + margin : 0_fx;
	if (max < 0_fx)
		return {located, nearest, Fixed::Max()};
	return {located, nearest, std::max(kind == Kind::Target ? max + radius - margin : max, nearest)};
}

void UnitMotion::Init(const ParamNode& params)
{
	walkSpeed.Init(params["WalkSpeed"].ToFixed());
	runMultiplier.Init(params["RunMultiplier"].ToFixed(1_fx));
	const ParamNode& named = params["PassabilityClass"];
	settings = {.className = named.Exists() ? named.text : "default",
		.classNamedAt = named.Exists() ? named.origin : params.origin,
		.acceleration = params["Acceleration"].ToFixed(Fixed::Max()),
		.instantTurn = params["InstantTurnAngle"].ToFixed(1.6_fx),
		.turnRate = 6_fx,
		.weight = params["Weight"].ToFixed(10_fx),
		.isController = params["FormationController"].ToBool(),
		.isPushed = !params["DisablePushing"].ToBool()};
}

const PassabilityClass& UnitMotion::GetClass(Entity self) const
{
	const PassabilityConfig& config = Service<Pathfinder>(self.world).GetConfig(self.world);
	try
	{
		return config.classes[config.IndexOf(GetPassabilityClassName())];
	}
	catch (const Error& error)
	{
		throw Error(settings->classNamedAt.ToPosition(), "{}", error.GetDiagnostic().message);
	}
}

void UnitMotion::Attach(Entity self)
{
	const PassabilityClass& passClass = GetClass(self);
	settings->passClass = Service<Pathfinder>(self.world).GetConfig(self.world).IndexOf(passClass.name);
	settings->isClassic = passClass.isClassic;
	if (const std::optional<IPosition> position = self.Query<IPosition>(); position && position->component.native)
		settings->turnRate = position->GetTurnRate();
	if (walkSpeed.IsOutdated() || runMultiplier.IsOutdated())
		Refresh(self);
}

void UnitMotion::Refresh(Entity self)
{
	walkSpeed.Refresh("UnitMotion/WalkSpeed", self);
	runMultiplier.Refresh("UnitMotion/RunMultiplier", self);
	SetSpeedMultiplier(multiplier);
}

bool UnitMotion::Request(const MoveRequest& next, Entity self)
{
	const PositionIndex& positions = Service<const PositionIndex>(self.world);
	if (!positions.FindPlaced(self.id) || IsLocal(next.target) || !next.Locate(positions))
		return false;
	// Scripts often repeat a request, which must not cost a new search each time.
	if (next != request || journey.rest > 0_fx)
		journey = {};
	request = next;
	move->isCurrent = false;
	return true;
}

bool UnitMotion::MoveToPointRange(Fixed x, Fixed z, RangeLimit min, RangeLimit max, Entity self)
{
	return Request({MoveRequest::Kind::Point, InvalidEntity, {x, z}, min.metres, max.metres}, self);
}

bool UnitMotion::MoveToTargetRange(EntityId target, RangeLimit min, RangeLimit max, Entity self)
{
	return Request({MoveRequest::Kind::Target, target, {}, min.metres, max.metres}, self);
}

void UnitMotion::MoveToFormationOffset(EntityId leader, Fixed x, Fixed z, Entity self)
{
	Request({MoveRequest::Kind::Offset, leader, {x, z}}, self);
}

bool UnitMotion::IsTargetRangeReachable(EntityId target, RangeLimit min, RangeLimit max, Entity self) const
{
	const PositionIndex& positions = Service<const PositionIndex>(self.world);
	const MoveRequest asked{MoveRequest::Kind::Target, target, {}, min.metres, max.metres};
	const IndexedEntity* indexed = positions.FindPlaced(self.id);
	const std::optional<Shape> located = asked.Locate(positions);
	if (!indexed || !located)
		return false;
	const Goal goal = asked.MakeGoal(*located, indexed->shape.Reach(), settings->isClassic);
	const RouteGrid* grid =
		Service<Pathfinder>(self.world).GetRoutes(GetPassabilityClassName(), indexed->owner, self.world);
	if (!grid || goal.Gap(indexed->shape.centre) <= 0_fx)
		return true;
	const std::optional<Cell> start = FindStart(*grid, indexed->shape.centre);
	return start && FindGoalCells(*grid, grid->RegionOf(*start), goal).isReachable;
}

void UnitMotion::StopMoving(Entity self)
{
	const bool faces = facesAfterMove && IsMoveRequested() && request.kind != MoveRequest::Kind::Offset;
	const std::optional<Shape> located =
		faces ? request.Locate(Service<const PositionIndex>(self.world)) : std::nullopt;
	request = {.point = request.target == InvalidEntity ? request.point : Vector2()};
	journey = {};
	move->isCurrent = false;
	if (located)
		FaceTowardsPoint(located->centre.x, located->centre.y, self);
}

bool UnitMotion::PossiblyAtDestination(Entity self) const
{
	const PositionIndex& positions = Service<const PositionIndex>(self.world);
	const IndexedEntity* indexed = positions.FindPlaced(self.id);
	const std::optional<Shape> located = IsMoveRequested() ? request.Locate(positions) : std::nullopt;
	if (!indexed || !located)
		return false;
	if (request.kind != MoveRequest::Kind::Offset)
		return IsInRange(indexed->GetRangeShape(), *located, request.min, request.max);
	const UnitMotion* leader = FindNative<const UnitMotion>({self.world, request.target});
	return !(leader && leader->IsMoveRequested()) && (located->centre - indexed->shape.centre).IsWithin(0.01_fx);
}

void UnitMotion::FaceTowardsPoint(Fixed x, Fixed z, Entity self)
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	if (!indexed || (Vector2{x, z} - indexed->shape.centre).IsWithin(0.05_fx))
		return;
	if (const Fixed angle = (Vector2{x, z} - indexed->shape.centre).Angle(); angle != indexed->angle)
		self.Require<IPosition>().TurnTo(angle);
}

void UnitMotion::SetPassabilityClassName(const std::string& name, Entity self)
{
	settings->passClass = Service<Pathfinder>(self.world).GetConfig(self.world).IndexOf(name);
	if (name == GetPassabilityClassName())
		return;
	chosenClass = name;
	journey = {};
	if (Obstruction* obstruction = FindNative<Obstruction>(self))
		obstruction->Attach(self);
}

Vector2 UnitMotion::EstimateFuturePosition(Fixed seconds, Entity self) const
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	Vector2 place = indexed ? indexed->shape.centre : Vector2();
	Fixed left = std::max(speed * seconds, 0_fx);
	for (auto next = journey.route.points.rbegin(); indexed && next != journey.route.points.rend(); place = *next++)
	{
		const Fixed length = (*next - place).Length();
		if (length > left)
			return place + (*next - place).Normalized() * left;
		left -= length;
	}
	return place;
}

void RegisterUnitMotion(GameNatives& natives)
{
	natives.AddReplaceableComponent<UnitMotion>();
}

} // namespace maniple
