#include "components/TerritoryManager.h"
#include "components/Pathfinder.h"
#include "components/Sight.h"
#include "core/Text.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

constexpr std::uint8_t OffWorldCost = 255;

std::uint8_t ReadImpassableCost(const FileSystem& files)
{
	const std::string path = "simulation/data/territorymanager.xml";
	const std::optional<std::string> text = files.TryRead(path);
	for (const XmlElement& element : text ? ParseXml(*text, path).children : std::vector<XmlElement>())
	{
		if (element.name != "ImpassableCost")
			continue;
		const std::int32_t cost = Fixed::Parse(Trim(element.text)).value_or(0_fx).Floor();
		if (cost < 1 || cost >= OffWorldCost)
			throw Error({path, element.line, element.column}, "<ImpassableCost> must be a whole number from 1 to 254");
		return static_cast<std::uint8_t>(cost);
	}
	return 4;
}

void SettleTerritory(const TerritoryManager& territory, Outbox& outbox)
{
	if (territory.isStale || territory.isUnannounced || !territory.crossers.empty())
		outbox.Defer(SystemEntity, [](Entity self) { Service<TerritoryManager>(self.world).Announce(self); });
}

} // namespace

void TerritoryManager::Invalidate(Entity subject)
{
	isStale = isStale ||
		(!subject.world.IsLoading() && !IsLocal(subject.id) && !Service<const Terrain>(subject.world).IsBlank());
}

void TerritoryManager::ForgetCosts(Entity self)
{
	costs->clear();
	if (!grid.squares.empty())
		Invalidate(self);
}

const std::vector<std::uint8_t>& TerritoryManager::GetCosts(World& world)
{
	if (!costs->empty())
		return *costs;
	// Land is hard to claim where those who walk cannot go.
	Pathfinder& pathfinder = Service<Pathfinder>(world);
	const PassRules& rules = pathfinder.GetRules(world);
	const auto found = std::ranges::find(rules.classes, "default", &PassClass::name);
	PassClass walker = found == rules.classes.end() ? PassClass{.maxDepth = 2_fx} : *found;
	walker.clearance = {};
	const Landscape& land = Service<const Terrain>(world).land;
	const Fixed water = Service<const WaterManager>(world).level;
	const BitGrid hard = land.Block(walker, water, rules.border, pathfinder.circular);
	const BitGrid outside = land.Block({}, water, rules.border, pathfinder.circular);
	const std::uint8_t hardCost = ReadImpassableCost(world.GetData().files);
	constexpr std::int32_t Size = TerritoryGrid::SquareSize;
	const std::int32_t side = (hard.Side() + Size - 1) / Size;
	CellRect{0, 0, side, side}.ForEach([&](Cell square) {
		std::uint8_t& cost = costs->emplace_back(1);
		CellRect{square.x * Size, square.y * Size, (square.x + 1) * Size, (square.y + 1) * Size}.ForEach(
			[&](Cell cell) {
				cost = std::max({cost, hard.Get(cell) ? hardCost : cost, outside.Get(cell) ? OffWorldCost : cost});
			});
	});
	return *costs;
}

const TerritoryGrid& TerritoryManager::Fresh(Entity self)
{
	if (!isStale || self.world.GetComponentManager().GetReadOnlyMode().IsReading() || self.world.IsLoading())
		return grid;
	isStale = false;
	isUnannounced = true;
	const TerritoryGrid old = std::exchange(grid, TerritoryGrid::Divide(GetCosts(self.world), ListClaims(self.world)));
	const IdTable<Body>& table = Service<const PositionIndex>(self.world).store->table;
	for (EntityId entity = table.Next(InvalidEntity); entity != InvalidEntity && !IsLocal(entity);
		 entity = table.Next(entity))
		if (const Body& body = *table.Find(entity);
			body.inWorld && ((old.At(body.shape.centre) ^ grid.At(body.shape.centre)) & TerritoryGrid::OwnerBits) != 0)
			crossers.push_back(entity);
	// The new grid blinks nowhere, so scripts must say again where it should.
	if (const ScriptValue decay = self.world.GetComponentManager().QueryScriptInterface(
			SystemEntity, EngineInterfaceId("TerritoryDecayManager"));
		decay.IsObject())
		self.world.Guard(SystemEntity, [&] { decay.CallMethod("SetBlinkingEntities"); });
	return grid;
}

void TerritoryManager::Observe(const PositionChanged& message, Entity self)
{
	const Body* body = grid.squares.empty() || !message.inWorld || IsLocal(message.entity)
		? nullptr
		: Service<const PositionIndex>(self.world).Find(message.entity);
	if (body &&
		(!body->inWorld ||
			((grid.At(body->shape.centre) ^ grid.At({message.x, message.z})) & TerritoryGrid::OwnerBits) != 0))
		crossers.push_back(message.entity);
}

void TerritoryManager::Announce(Entity self)
{
	if (self.world.IsLoading())
		return;
	Fresh(self);
	if (std::exchange(isUnannounced, false))
		self.world.GetComponentManager().BroadcastMessage(TerritoriesChanged{});
	std::vector<EntityId> entities = std::exchange(crossers, {});
	std::ranges::sort(entities);
	entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
	for (const EntityId entity : entities)
		if (const Body* body = Service<const PositionIndex>(self.world).FindPlaced(entity))
			Entity{self.world, entity}.Post(
				TerritoryPositionChanged{entity, grid.At(body->shape.centre) & TerritoryGrid::OwnerBits});
}

std::vector<std::uint32_t> TerritoryManager::GetNeighbours(Fixed x, Fixed z, bool connectedOnly, Entity self)
{
	std::vector<std::uint32_t> counts(static_cast<std::size_t>(Service<const Sight>(self.world).playerCount));
	if (Fresh(self).squares.empty())
		return counts;
	std::set<std::size_t> border;
	const std::int32_t side = grid.Side();
	for (const std::size_t index : grid.ListRegion(grid.IndexAt({x, z})))
		TerritoryGrid::ForEachNeighbour(index, side, [&](std::size_t near, bool) {
			if (((grid.squares[near] ^ grid.squares[index]) & TerritoryGrid::OwnerBits) != 0)
				border.insert(near);
		});
	for (const std::size_t index : border)
	{
		const std::size_t owner = grid.squares[index] & TerritoryGrid::OwnerBits;
		counts.resize(std::max(counts.size(), owner + 1));
		counts[owner] += !connectedOnly || owner == 0 || (grid.squares[index] & TerritoryGrid::Connected) != 0 ? 1 : 0;
	}
	return counts;
}

void TerritoryManager::SetTerritoryBlinking(Fixed x, Fixed z, bool blinks, Entity self)
{
	if (IsTerritoryBlinking(x, z, self) != blinks && !grid.squares.empty())
		for (const std::size_t index : grid.ListRegion(grid.IndexAt({x, z})))
			grid.squares[index] ^= TerritoryGrid::Blinking;
}

std::int32_t TerritoryManager::GetTerritoryPercentage(PlayerId player, Entity self)
{
	if (Fresh(self).squares.empty())
		return 0;
	const std::vector<std::uint8_t>& all = GetCosts(self.world);
	std::int64_t easy = 0;
	std::int64_t held = 0;
	for (std::size_t index = 0; index < std::min(all.size(), grid.squares.size()); ++index)
	{
		easy += all[index] == 1 ? 1 : 0;
		held +=
			all[index] == 1 && (grid.squares[index] & ~TerritoryGrid::Blinking) == (player | TerritoryGrid::Connected)
			? 1
			: 0;
	}
	return static_cast<std::int32_t>(held * 100 / std::max<std::int64_t>(easy, 1));
}

void RegisterTerritorySystems(GameNatives& natives)
{
	natives.AddSystem(MakeSystem("settle territory", TickStage::Settle, &SettleTerritory, {.syncs = true}));
}

void RegisterTerritoryManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<TerritoryManager>();
}

} // namespace maniple
