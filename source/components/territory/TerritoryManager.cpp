#include "components/territory/TerritoryManager.h"
#include "components/pathfinding/Pathfinder.h"
#include "components/sight/Sight.h"
#include "core/Text.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

constexpr std::uint8_t OffWorldCost = 255;

constexpr const char* TerritoryFile = "simulation/data/territorymanager.xml";

std::vector<XmlElement> ReadTerritorySettings(const FileSystem& files)
{
	const std::optional<std::string> text = files.TryRead(TerritoryFile);
	return text ? ParseXml(*text, TerritoryFile).children : std::vector<XmlElement>();
}

std::uint8_t ReadImpassableCost(const FileSystem& files)
{
	for (const XmlElement& element : ReadTerritorySettings(files))
	{
		if (element.name != "ImpassableCost")
			continue;
		const std::int32_t cost = Fixed::Parse(Trim(element.text)).value_or(0_fx).Floor();
		if (cost < 1 || cost >= OffWorldCost)
			throw Error(
				{TerritoryFile, element.line, element.column}, "<ImpassableCost> must be a whole number from 1 to 254");
		return static_cast<std::uint8_t>(cost);
	}
	return 4;
}

void SettleTerritory(const TerritoryManager& territory, Outbox& outbox)
{
	if (territory.isStale || territory.isUnannounced || !territory.crossers.empty())
		outbox.Defer(SystemEntity, [](Entity self) { Service<TerritoryManager>(self.world).PostChanges(self); });
}

} // namespace

void TerritoryManager::Invalidate(Entity subject)
{
	isStale = isStale ||
		(!subject.world.IsLoading() && !IsLocal(subject.id) && !Service<const Terrain>(subject.world).IsBlank());
}

void TerritoryManager::ResetCosts(Entity self)
{
	costs->clear();
	if (!grid.squares.empty())
		Invalidate(self);
}

const std::vector<std::uint8_t>& TerritoryManager::GetCosts(World& world)
{
	if (!costs->empty())
		return *costs;
	// Influence falls off faster over terrain that the class `default` cannot cross.
	Pathfinder& pathfinder = Service<Pathfinder>(world);
	const PassabilityConfig& config = pathfinder.GetConfig(world);
	const auto found = std::ranges::find(config.classes, "default", &PassabilityClass::name);
	PassabilityClass walker = found == config.classes.end() ? PassabilityClass{.maxDepth = 2_fx} : *found;
	walker.clearance = {};
	const TerrainData& land = Service<const Terrain>(world).land;
	const Fixed water = Service<const WaterManager>(world).level;
	const BitGrid hard = land.FindImpassable(walker, water, config.border, pathfinder.circular);
	const BitGrid outside = land.FindImpassable({}, water, config.border, pathfinder.circular);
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

const TerritoryGrid& TerritoryManager::GetUpdatedGrid(Entity self)
{
	if (!isStale || self.world.GetComponentManager().GetReadOnlyMode().IsReading() || self.world.IsLoading())
		return grid;
	isStale = false;
	isUnannounced = true;
	const TerritoryGrid old =
		std::exchange(grid, TerritoryGrid::FromClaims(GetCosts(self.world), ListClaims(self.world)));
	const StableIdTable<IndexedEntity>& table = Service<const PositionIndex>(self.world).store->table;
	for (EntityId entity = table.Next(InvalidEntity); entity != InvalidEntity && !IsLocal(entity);
		 entity = table.Next(entity))
		if (const IndexedEntity& indexed = *table.Find(entity); indexed.inWorld &&
			((old.At(indexed.shape.centre) ^ grid.At(indexed.shape.centre)) & TerritoryGrid::OwnerBits) != 0)
			crossers.push_back(entity);
	// The new grid has no blinking squares, so scripts must mark them again.
	if (const ScriptValue decay = self.world.GetComponentManager().QueryScriptInterface(
			SystemEntity, EngineInterfaceId("TerritoryDecayManager"));
		decay.IsObject())
		self.world.Guard(SystemEntity, [&] { decay.CallMethod("SetBlinkingEntities"); });
	return grid;
}

void TerritoryManager::Observe(const PositionChanged& message, Entity self)
{
	const IndexedEntity* indexed = grid.squares.empty() || !message.inWorld || IsLocal(message.entity)
		? nullptr
		: Service<const PositionIndex>(self.world).Find(message.entity);
	if (indexed &&
		(!indexed->inWorld ||
			((grid.At(indexed->shape.centre) ^ grid.At({message.x, message.z})) & TerritoryGrid::OwnerBits) != 0))
		crossers.push_back(message.entity);
}

void TerritoryManager::PostChanges(Entity self)
{
	if (self.world.IsLoading())
		return;
	GetUpdatedGrid(self);
	if (std::exchange(isUnannounced, false))
		self.world.GetComponentManager().BroadcastMessage(TerritoriesChanged{});
	std::vector<EntityId> entities = std::exchange(crossers, {});
	std::ranges::sort(entities);
	entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
	for (const EntityId entity : entities)
		if (const IndexedEntity* indexed = Service<const PositionIndex>(self.world).FindPlaced(entity))
			Entity{self.world, entity}.Post(
				TerritoryPositionChanged{entity, grid.At(indexed->shape.centre) & TerritoryGrid::OwnerBits});
}

std::vector<std::uint32_t> TerritoryManager::GetNeighbours(Fixed x, Fixed z, bool connectedOnly, Entity self)
{
	std::vector<std::uint32_t> counts(static_cast<std::size_t>(Service<const Sight>(self.world).playerCount));
	if (GetUpdatedGrid(self).squares.empty())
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

bool TerritoryManager::IsVisible(Entity self)
{
	return std::ranges::none_of(ReadTerritorySettings(self.world.GetData().files),
		[](const XmlElement& element) { return element.name == "VisibilityStatus" && Trim(element.text) == "hidden"; });
}

std::int32_t TerritoryManager::GetTerritoryPercentage(PlayerId player, Entity self)
{
	if (GetUpdatedGrid(self).squares.empty())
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
