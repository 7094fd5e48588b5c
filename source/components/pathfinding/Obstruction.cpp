#include "components/pathfinding/Obstruction.h"
#include "components/IUnitMotion.h"
#include "components/pathfinding/Pathfinder.h"
#include "simulation/GameNatives.h"

namespace maniple
{

const std::string_view Obstruction::Schema =
	"<choice><element name='Unit' a:help='A circle, as wide as its class of mover'><empty/></element>"
	"<element name='Static'><attribute name='width'><ref name='positiveFixed'/></attribute>"
	"<attribute name='depth'><ref name='positiveFixed'/></attribute></element>"
	"<element name='Obstructions' a:help='Up to 32 named parts'><oneOrMore><element><anyName/><interleave>"
	"<attribute name='x'><ref name='fixed'/></attribute><attribute name='z'><ref name='fixed'/></attribute>"
	"<attribute name='width'><ref name='positiveFixed'/></attribute>"
	"<attribute name='depth'><ref name='positiveFixed'/></attribute>"
	"</interleave></element></oneOrMore></element></choice>"
	"<optional><element name='Active'><data type='boolean'/></element></optional>"
	"<optional><element name='BlockMovement'><data type='boolean'/></element></optional>"
	"<optional><element name='BlockPathfinding'><data type='boolean'/></element></optional>"
	"<optional><element name='BlockFoundation'><data type='boolean'/></element></optional>"
	"<optional><element name='BlockConstruction'><data type='boolean'/></element></optional>"
	"<optional><element name='DeleteUponConstruction'><data type='boolean'/></element></optional>"
	"<optional><element name='DisableBlockMovement'><data type='boolean'/></element></optional>"
	"<optional><element name='DisableBlockPathfinding'><data type='boolean'/></element></optional>"
	"<optional><element name='ControlPersist'><empty/></element></optional>";

namespace
{

constexpr std::size_t MaxParts = 32;

/// Metres, for a unit without the native `UnitMotion`.
constexpr Fixed DefaultUnitRadius = 0.8_fx;

Vector2 ReadHalfSize(const ParamNode& node)
{
	return Vector2{node["@width"].ToFixed(), node["@depth"].ToFixed()} * 0.5_fx;
}

} // namespace

void Obstruction::Init(const ParamNode& params)
{
	Settings& read = *settings;
	read.isUnit = params["Unit"].Exists();
	read.active = params["Active"].ToBool(true);
	read.half = ReadHalfSize(params["Static"]);
	for (const ParamNode& node : params["Obstructions"].children)
	{
		const Shape& part =
			read.parts.emplace_back(Shape{{node["@x"].ToFixed(), node["@z"].ToFixed()}, ReadHalfSize(node)});
		read.half = {std::max(read.half.x, part.centre.x.Abs() + part.half.x),
			std::max(read.half.y, part.centre.y.Abs() + part.half.y)};
	}
	if (read.parts.size() > MaxParts)
		throw Error(params["Obstructions"].origin.ToPosition(), "an obstruction has at most {} parts", MaxParts);
	const auto flag = [&](const char* name, Flag bit, bool fallback) {
		return params[name].ToBool(fallback) ? bit : 0;
	};
	read.flags = static_cast<std::uint8_t>(flag("BlockMovement", Movement, true) |
		flag("BlockPathfinding", Pathfinding, !read.isUnit) | flag("BlockFoundation", Foundation, true) |
		flag("BlockConstruction", Construction, true) | flag("DeleteUponConstruction", DeletedUponConstruction, false));
	read.disabled = static_cast<std::uint8_t>(
		flag("DisableBlockMovement", Movement, false) | flag("DisableBlockPathfinding", Pathfinding, false));
}

void Obstruction::Attach(Entity self)
{
	Fixed radius;
	bool isSquare = false;
	if (settings->isUnit)
	{
		const std::optional<IUnitMotion> motion = self.Query<IUnitMotion>();
		radius = motion && motion->component.native ? motion->GetClearance() : DefaultUnitRadius;
		isSquare = Service<Pathfinder>(self.world).GetConfig(self.world).IsClassic();
	}
	Service<PositionIndex>(self.world).SetOutline(self, settings->half, radius, isSquare);
	UpdateGrids(self);
}

void Obstruction::Deinit(Entity self)
{
	Service<PositionIndex>(self.world).SetOutline(self, {}, {});
	Service<Pathfinder>(self.world).MarkDirty(*gridArea);
}

void Obstruction::UpdateGrids(Entity self)
{
	Pathfinder& pathfinder = Service<Pathfinder>(self.world);
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	const bool blocks = indexed && !IsLocal(self.id) && IsActive() && IsOnGrid() &&
		(settings->flags & (Movement | Pathfinding | Foundation)) != 0;
	pathfinder.MarkDirty(std::exchange(*gridArea, blocks ? CellRect::Around(indexed->shape) : CellRect()));
	pathfinder.MarkBlocked(*gridArea, changes.openFor, self);
}

std::uint8_t Obstruction::FlagsOf(std::size_t part) const
{
	const std::uint32_t flipped =
		(changes.movementFlipped >> part & 1) * Movement | (changes.pathfindingFlipped >> part & 1) * Pathfinding;
	return IsActive() ? static_cast<std::uint8_t>(settings->flags & ~(settings->disabled ^ flipped)) : 0;
}

Fixed Obstruction::GetSize(Entity self)
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).Find(self.id);
	return indexed ? indexed->shape.Reach() : FindNative<const Obstruction>(self)->settings->half.Length();
}

void Obstruction::SetActive(bool active, Entity self)
{
	if (std::exchange(changes.activeFlipped, active != settings->active) != changes.activeFlipped)
		UpdateGrids(self);
}

void Obstruction::SetDisableBlockMovementPathfinding(
	bool movement, bool pathfinding, std::optional<std::int32_t> part, Entity self)
{
	const bool isWhole = part.value_or(-1) < 0 || settings->parts.empty();
	if (!isWhole && *part >= std::ssize(settings->parts))
		throw Error("this obstruction has no part {}; they count from 0, by name, and -1 is all", *part);
	const std::uint32_t parts = isWhole ? UINT32_MAX : 1U << *part;
	const Changes before = changes;
	const auto flip = [&](std::uint32_t& flipped, bool disabled, Flag flag) {
		flipped = disabled == ((settings->disabled & flag) != 0) ? flipped & ~parts : flipped | parts;
	};
	flip(changes.movementFlipped, movement, Movement);
	flip(changes.pathfindingFlipped, pathfinding, Pathfinding);
	if (changes == before)
		return;
	UpdateGrids(self);
	self.Post(MovementObstructionChanged{});
}

void Obstruction::SetOpenFor(const std::vector<PlayerId>& players, Entity self)
{
	std::uint32_t mask = 0;
	for (const PlayerId player : players)
	{
		if (player < 0 || player >= 32)
			throw Error("a gate can open for the players 0 to 31, not for {}", player);
		mask |= 1U << player;
	}
	if (std::exchange(changes.openFor, mask) != mask)
		UpdateGrids(self);
}

bool Obstruction::GetBlockMovementFlag(bool templateOnly) const
{
	return IsActive() && ((templateOnly ? settings->flags : FlagsOf(0)) & Movement) != 0;
}

std::vector<EntityId> Obstruction::ListOverlapping(Flag flag, Entity self) const
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	std::vector<EntityId> found =
		indexed ? FindObstructions(self.world, indexed->shape, flag) : std::vector<EntityId>();
	const auto isMine = [&](EntityId group) {
		return group != InvalidEntity && (group == GroupOf(self.id) || group == changes.group2);
	};
	std::erase_if(found, [&](EntityId entity) {
		const Obstruction& other = *FindNative<const Obstruction>({self.world, entity});
		return entity == self.id || isMine(other.GroupOf(entity)) || isMine(other.changes.group2);
	});
	return found;
}

std::string Obstruction::CheckFoundation(const std::string& className, bool onlyCentre, Entity self) const
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	if (!indexed)
		return "fail_no_obstruction";
	return ClassifyPlacement(self.world, indexed->shape, className, onlyCentre || settings->isUnit,
		!ListOverlapping(Foundation, self).empty());
}

bool Obstruction::CheckShorePlacement(Entity self)
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	const auto isWet = [&](Fixed along) {
		return Service<const Terrain>(self.world).land.HeightAt(indexed->shape.ToWorld({0_fx, along})) <
			Service<const WaterManager>(self.world).level;
	};
	return indexed && isWet(indexed->shape.half.y) && !isWet(-indexed->shape.half.y);
}

bool Obstruction::CheckDuplicateFoundation(Entity self) const
{
	const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(self.id);
	const auto groupsOf = [&](EntityId entity) {
		const Obstruction& each = entity == self.id ? *this : *FindNative<const Obstruction>({self.world, entity});
		return std::minmax({each.GroupOf(entity), each.changes.group2});
	};
	return indexed &&
		std::ranges::none_of(FindObstructions(self.world, indexed->shape, Foundation),
			[&](EntityId entity) { return entity != self.id && groupsOf(entity) == groupsOf(self.id); });
}

std::vector<EntityId> FindObstructions(World& world, const Shape& shape, Obstruction::Flag flag)
{
	std::vector<EntityId> found;
	const Lookup<const Obstruction> obstructions(world);
	Service<const PositionIndex>(world).ForEachNear(
		CellRect::Around(shape), [&](EntityId entity, const IndexedEntity& indexed) {
			bool overlaps = false;
			if (const Obstruction* obstruction = obstructions.Find(entity))
				obstruction->ForEachPart(indexed, [&](const Shape& part, std::uint8_t flags) {
					overlaps = overlaps || ((flags & flag) != 0 && part.Overlaps(shape));
				});
			if (overlaps)
				found.push_back(entity);
		});
	std::ranges::sort(found);
	return found;
}

std::string ClassifyPlacement(
	World& world, const Shape& shape, const std::string& className, bool onlyCentre, bool isObstructed)
{
	Pathfinder& pathfinder = Service<Pathfinder>(world);
	const BitGrid* ground =
		pathfinder.GetTerrainGrid(pathfinder.GetConfig(world).IndexOf(className), PassabilityInputs(world));
	const CellRect area =
		onlyCentre ? CellRect::Between(Cell::At(shape.centre), Cell::At(shape.centre)) : CellRect::Around(shape);
	if (isObstructed || (ground && (area & ground->Whole().Grown(1)) != area))
		return "fail_obstructs_foundation";
	bool fits = !ground || !ground->Get(Cell::At(shape.centre));
	if (ground)
		area.ForEach(
			[&](Cell cell) { fits = fits && !(ground->Get(cell) && shape.DistanceTo(cell.Centre()) == 0_fx); });
	return fits ? "success" : "fail_terrain_class";
}

void RegisterObstruction(GameNatives& natives)
{
	natives.AddReplaceableComponent<Obstruction>();
}

} // namespace maniple
