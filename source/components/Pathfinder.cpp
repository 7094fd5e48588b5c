#include "components/Pathfinder.h"
#include "simulation/GameNatives.h"

#include <bit>
#include <numeric>

namespace maniple
{

namespace
{

/// Beyond a limit, the list becomes one rectangle around all, so that it cannot grow without end.
void AddArea(std::vector<CellRect>& areas, const CellRect& area, std::size_t maximum)
{
	if (area.IsEmpty() || (!areas.empty() && areas.back() == area))
		return;
	areas.push_back(area);
	if (areas.size() > maximum)
		areas = {std::accumulate(areas.begin(), areas.end(), CellRect(), std::bit_or())};
}

} // namespace

const PassRules& Pathfinder::GetRules(const World& world)
{
	return grids->rules ? *grids->rules : grids->rules.emplace(PassRules::Read(world.GetData().files));
}

const BitGrid* Pathfinder::GetGround(std::size_t passClass, const Surroundings& around)
{
	if (around.terrain.IsBlank())
		return nullptr;
	BitGrid& ground = grids->grounds.at(passClass);
	if (ground.Side() == 0)
		ground = around.terrain.land.Block(
			grids->rules->classes[passClass], around.water.level, grids->rules->border, circular);
	return &ground;
}

PassLayer* Pathfinder::GetLayer(std::size_t passClass, PlayerId player, const Surroundings& around)
{
	const BitGrid* ground = GetGround(passClass, around);
	if (!ground)
		return nullptr;
	if (player < 0 || player >= 32 || (grids->gateUsers >> player & 1) == 0)
		player = InvalidPlayer;
	std::unique_ptr<PassLayer>& layer = grids->layers[{passClass, player}];
	if (!layer)
		layer = std::make_unique<PassLayer>(PassLayer{RouteGrid(*ground), *ground, {ground->Whole()}});
	const PassClass& rules = grids->rules->classes[passClass];
	for (const CellRect& area : layer->stale)
		if (rules.obstructions != Hindrance::None)
			Redraw(*layer, passClass, player, area.Grown(rules.clearance.Floor() + 1) & ground->Whole(), around);
	layer->stale.clear();
	return layer.get();
}

void Pathfinder::Redraw(
	PassLayer& layer, std::size_t passClass, PlayerId player, const CellRect& area, const Surroundings& around)
{
	if (area.IsEmpty())
		return;
	const PassClass& rules = grids->rules->classes[passClass];
	const bool isForMovers = rules.obstructions == Hindrance::Pathfinding;
	const std::uint8_t stopsRoutes = isForMovers ? Obstruction::Pathfinding : Obstruction::Foundation;
	const std::uint8_t stopsSteps =
		isForMovers ? Obstruction::Pathfinding | Obstruction::Movement : Obstruction::Foundation;
	// Half a cell at least, or the centre of a mover could stand inside a wall.
	const Fixed clearance = std::max(rules.clearance, 0.5_fx);
	layer.routes.blocked.Copy(grids->grounds.at(passClass), area);
	layer.solid.Copy(grids->grounds.at(passClass), area);
	const auto draw = [&](const Shape& part, std::uint8_t flags) {
		if ((flags & stopsSteps) == 0)
			return;
		(CellRect::Around(part).Grown(clearance.Floor() + 1) & area).ForEach([&](Cell cell) {
			if (part.DistanceTo(cell.Centre()) >= clearance)
				return;
			layer.solid.Set(cell);
			if ((flags & stopsRoutes) != 0)
				layer.routes.blocked.Set(cell);
		});
	};
	around.bodies.ForEachNear(area.Grown(clearance.Floor() + 1), [&](EntityId entity, const Body& body) {
		const Obstruction* obstruction = around.obstructions.Find(entity);
		if (obstruction && obstruction->IsOnGrid() && !(isForMovers && obstruction->IsOpenFor(player)))
			obstruction->ForEachPart(body, draw);
	});
	layer.routes.Touch(area);
}

const RouteGrid* Pathfinder::GetRoutes(const std::string& className, PlayerId player, World& world)
{
	PassLayer* layer = GetLayer(GetRules(world).IndexOf(className), player, Surroundings(world));
	if (layer)
		layer->routes.Update();
	return layer ? &layer->routes : nullptr;
}

void Pathfinder::Touch(const CellRect& area)
{
	for (const auto& [key, layer] : grids->layers)
		AddArea(layer->stale, area, 1000);
}

void Pathfinder::Close(const CellRect& area, std::uint32_t openFor, Entity self)
{
	grids->gateUsers |= openFor;
	Touch(area);
	if (!self.world.IsLoading() && !Service<const Terrain>(self.world).IsBlank())
		AddArea(closed, area, 16);
}

void Pathfinder::Reset(Entity self)
{
	grids->grounds = {};
	grids->layers.clear();
	const std::int32_t side = Service<const Terrain>(self.world).GetMapSize();
	Close({0, 0, side, side}, 0, self);
}

void Pathfinder::SetCircular(bool round, Entity self)
{
	if (std::exchange(circular, round) != round)
		self.world.GetComponentManager().BroadcastMessage(ObstructionMapShapeChanged{});
}

Fixed Pathfinder::GetClearance(std::uint32_t mask, Entity self)
{
	const std::vector<PassClass>& classes = GetRules(self.world).classes;
	if (!std::has_single_bit(mask) || mask >> classes.size() != 0)
		throw Error("{} is no passability class; pass what GetPassabilityClass gives", mask);
	return classes[static_cast<std::size_t>(std::countr_zero(mask))].clearance;
}

bool Pathfinder::IsPassable(const std::string& className, Fixed x, Fixed z, std::optional<PlayerId> player, Entity self)
{
	const PassLayer* layer =
		GetLayer(GetRules(self.world).IndexOf(className), player.value_or(InvalidPlayer), Surroundings(self.world));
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
	return JudgePlacement(
		self.world, shape, className, false, !FindObstructions(self.world, shape, Obstruction::Foundation).empty());
}

void RegisterPathfinder(GameNatives& natives)
{
	natives.AddReplaceableComponent<Pathfinder>();
}

} // namespace maniple
