#include "components/pathfinding/Pathfinder.h"
#include "simulation/GameNatives.h"

#include <bit>
#include <numeric>

namespace maniple
{

namespace
{

/// Past `maxCount` areas, the list is merged into its bounding rectangle, so that it cannot grow without end.
void AddArea(std::vector<CellRect>& areas, const CellRect& area, std::size_t maxCount)
{
	if (area.IsEmpty() || (!areas.empty() && areas.back() == area))
		return;
	areas.push_back(area);
	if (areas.size() > maxCount)
		areas = {std::accumulate(areas.begin(), areas.end(), CellRect(), std::bit_or())};
}

/// Whether an obstruction closes a cell to a class.
bool ClosesCell(const Shape& part, Cell cell, const PassabilityClass& limits)
{
	const Fixed distance = part.DistanceTo(cell.Centre());
	// Half a cell at least, or the centre of a mover could stand inside a wall.
	if (!limits.isClassic)
		return distance < std::max(limits.clearance, 0.5_fx);
	// All of the cell must be within a metre more than the clearance. Its centre settles most cases.
	const Fixed reach = limits.clearance + 1_fx;
	if (distance >= reach || distance + 0.71_fx < reach)
		return distance < reach;
	return std::ranges::all_of(Shape{cell.Centre(), {0.5_fx, 0.5_fx}}.Corners(),
		[&](Vector2 corner) { return part.DistanceTo(corner) < reach; });
}

} // namespace

const PassabilityConfig& Pathfinder::GetConfig(const World& world)
{
	return grids->config ? *grids->config : grids->config.emplace(PassabilityConfig::Read(world.GetData().files));
}

const BitGrid* Pathfinder::GetTerrainGrid(std::size_t passClass, const PassabilityInputs& inputs)
{
	if (inputs.terrain.IsBlank())
		return nullptr;
	BitGrid& ground = grids->terrainGrids.at(passClass);
	if (ground.Side() == 0)
		ground = inputs.terrain.land.FindImpassable(
			grids->config->classes[passClass], inputs.water.level, grids->config->border, circular);
	return &ground;
}

PassabilityLayer* Pathfinder::GetLayer(std::size_t passClass, PlayerId player, const PassabilityInputs& inputs)
{
	const BitGrid* ground = GetTerrainGrid(passClass, inputs);
	if (!ground)
		return nullptr;
	if (player < 0 || player >= 32 || (grids->gateUsers >> player & 1) == 0)
		player = InvalidPlayer;
	std::unique_ptr<PassabilityLayer>& layer = grids->layers[{passClass, player}];
	if (!layer)
		layer = std::make_unique<PassabilityLayer>(PassabilityLayer{RouteGrid(*ground), *ground, {ground->Whole()}});
	const PassabilityClass& limits = grids->config->classes[passClass];
	for (const CellRect& area : layer->dirty)
		if (limits.obstructions != ObstructionFilter::None)
			Rasterise(*layer, passClass, player, area.Grown(limits.clearance.Floor() + 1) & ground->Whole(), inputs);
	if (!layer->dirty.empty())
		layer->version = ++grids->lastVersion;
	layer->dirty.clear();
	return layer.get();
}

void Pathfinder::Rasterise(PassabilityLayer& layer, std::size_t passClass, PlayerId player, const CellRect& area,
	const PassabilityInputs& inputs)
{
	if (area.IsEmpty())
		return;
	const PassabilityClass& limits = grids->config->classes[passClass];
	const bool isForMovers = limits.obstructions == ObstructionFilter::Pathfinding;
	const std::uint8_t stopsRoutes = isForMovers ? Obstruction::Pathfinding : Obstruction::Foundation;
	const std::uint8_t stopsSteps =
		isForMovers ? Obstruction::Pathfinding | Obstruction::Movement : Obstruction::Foundation;
	const std::int32_t margin = limits.clearance.Floor() + 1;
	layer.routes.blocked.Copy(grids->terrainGrids.at(passClass), area);
	layer.solid.Copy(grids->terrainGrids.at(passClass), area);
	const auto draw = [&](const Shape& part, std::uint8_t flags) {
		if ((flags & stopsSteps) == 0)
			return;
		(CellRect::Around(part).Grown(margin) & area).ForEach([&](Cell cell) {
			if (!ClosesCell(part, cell, limits))
				return;
			layer.solid.Set(cell);
			if ((flags & stopsRoutes) != 0)
				layer.routes.blocked.Set(cell);
		});
	};
	inputs.positions.ForEachNear(area.Grown(margin), [&](EntityId entity, const IndexedEntity& indexed) {
		const Obstruction* obstruction = inputs.obstructions.Find(entity);
		if (obstruction && obstruction->IsOnGrid() && !(isForMovers && obstruction->IsOpenFor(player)))
			obstruction->ForEachPart(indexed, draw);
	});
	layer.routes.MarkDirty(area);
}

const RouteGrid* Pathfinder::GetRoutes(const std::string& className, PlayerId player, World& world)
{
	PassabilityLayer* layer = GetLayer(GetConfig(world).IndexOf(className), player, PassabilityInputs(world));
	if (layer)
		layer->routes.Update();
	return layer ? &layer->routes : nullptr;
}

void Pathfinder::MarkDirty(const CellRect& area)
{
	for (const auto& [key, layer] : grids->layers)
		AddArea(layer->dirty, area, 1000);
}

void Pathfinder::MarkBlocked(const CellRect& area, std::uint32_t openFor, Entity self)
{
	grids->gateUsers |= openFor;
	MarkDirty(area);
	if (!self.world.IsLoading() && !Service<const Terrain>(self.world).IsBlank())
		AddArea(closed, area, 16);
}

void Pathfinder::Reset(Entity self)
{
	grids->terrainGrids = {};
	grids->layers.clear();
	const std::int32_t side = Service<const Terrain>(self.world).GetMapSize();
	MarkBlocked({0, 0, side, side}, 0, self);
}

void Pathfinder::SetCircular(bool round, Entity self)
{
	if (std::exchange(circular, round) != round)
		self.world.GetComponentManager().BroadcastMessage(ObstructionMapShapeChanged{});
}

Fixed Pathfinder::GetClearance(std::uint32_t mask, Entity self)
{
	const std::vector<PassabilityClass>& classes = GetConfig(self.world).classes;
	if (!std::has_single_bit(mask) || mask >> classes.size() != 0)
		throw Error("{} is no passability class; pass what GetPassabilityClass gives", mask);
	return classes[static_cast<std::size_t>(std::countr_zero(mask))].clearance;
}

bool Pathfinder::IsPassable(const std::string& className, Fixed x, Fixed z, std::optional<PlayerId> player, Entity self)
{
	const PassabilityLayer* layer = GetLayer(
		GetConfig(self.world).IndexOf(className), player.value_or(InvalidPlayer), PassabilityInputs(self.world));
	return !layer || !layer->routes.blocked.Get(Cell::At({x, z}));
}

bool Pathfinder::IsReachable(
	const std::string& className, Fixed x0, Fixed z0, Fixed x1, Fixed z1, std::optional<PlayerId> player, Entity self)
{
	const RouteGrid* grid = GetRoutes(className, player.value_or(InvalidPlayer), self.world);
	if (!grid)
		return true;
	const std::optional<Cell> start = grid->blocked.FindNearestClear({x0, z0});
	return start && grid->RegionOf(*start) == grid->RegionOf(Cell::At({x1, z1}));
}

std::string Pathfinder::CheckPlacement(
	const std::string& className, Fixed x, Fixed z, Fixed angle, Fixed width, Fixed depth, Entity self)
{
	const Shape shape = Shape::Box({x, z}, Vector2{width.Abs(), depth.Abs()} * 0.5_fx, angle);
	return ClassifyPlacement(
		self.world, shape, className, false, !FindObstructions(self.world, shape, Obstruction::Foundation).empty());
}

void RegisterPathfinder(GameNatives& natives)
{
	natives.AddReplaceableComponent<Pathfinder>();
}

} // namespace maniple
