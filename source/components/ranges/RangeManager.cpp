#include "components/ranges/RangeManager.h"
#include "components/space/RangeChecks.h"
#include "components/terrain/Terrain.h"
#include "components/territory/TerritoryManager.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

constexpr std::array VisibilityNames{"hidden", "fogged", "visible"};

RangeFilter MakeFilter(RangeLimit min, RangeLimit max, std::vector<PlayerId> owners,
	std::optional<InterfaceId> interface, std::uint8_t flags, bool countsSize)
{
	std::ranges::sort(owners);
	owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
	return {min.metres, max.metres, std::move(owners), interface.value_or(0), flags, countsSize};
}

void UpdateParabolic(Entity source, std::uint32_t tag)
{
	RangeManager& ranges = Service<RangeManager>(source.world);
	if (!ranges.IsActiveQueryEnabled(tag))
		return;
	Packed<EntityId> found = ranges.Evaluate(*ranges.FindQuery(tag), source.world);
	if (const RangeUpdate update =
			ranges.FindQuery(tag)->Replace(std::move(found), Service<const PositionIndex>(source.world));
		!update.added.empty() || !update.removed.empty())
		source.Post(update);
}

void UpdateQueries(RangeManager& ranges, const PositionIndex& positions, Census census, Workers workers, Outbox& outbox)
{
	std::erase_if(ranges.queries, [&](const ActiveQuery& query) { return !census.Lives(query.source); });
	workers.ForEach(ranges.queries.size(), 128, [&](std::size_t index) {
		ActiveQuery& query = ranges.queries[index];
		if (!query.isEnabled)
			return;
		if (query.isParabolic)
			return outbox.Defer(query.source, [tag = query.tag](Entity source) { UpdateParabolic(source, tag); });
		Packed<EntityId> found;
		if (const IndexedEntity* indexed = positions.FindPlaced(query.source))
		{
			const RangeSearch search(positions, census, *ranges.flags, query.filter, query.source, indexed->shape);
			const ActiveQuery::Cache before =
				std::exchange(*query.cache, {positions.store->stamp, census.CountComponentChanges()});
			if (indexed->changedAt <= before.stamp && before.componentChanges == census.CountComponentChanges() &&
				!search.HasChangedSince(before.stamp))
				return;
			found = search.Run();
		}
		if (RangeUpdate update = query.Replace(std::move(found), positions);
			!update.added.empty() || !update.removed.empty())
			outbox.Post(query.source, std::move(update));
	});
}

} // namespace

RangeUpdate ActiveQuery::Replace(Packed<EntityId> found, const PositionIndex& positions)
{
	const Packed<EntityId> old = std::exchange(matches, std::move(found));
	RangeUpdate update{tag};
	auto gone = old.begin();
	auto come = matches.begin();
	while (gone != old.end() && come != matches.end())
		if (*gone < *come)
			update.removed.push_back(*gone++);
		else if (*come < *gone)
			update.added.push_back(*come++);
		else
			std::tie(gone, come) = std::mismatch(gone, old.end(), come, matches.end());
	update.removed.insert(update.removed.end(), gone, old.end());
	update.added.insert(update.added.end(), come, matches.end());
	if (const IndexedEntity* indexed = positions.Find(source))
		SortByDistance(update.added, positions, indexed->shape.centre);
	return update;
}

void RangeManager::Attach(Entity)
{
	for (const auto [entity, flipped] : flagged)
		flags->SetFlipped(entity, flipped);
}

void RangeManager::Track(Entity subject)
{
	if (flags->flipped.Get(subject.id) != 0 && !subject.world.GetEntities().Find(subject.id))
		SetFlipped(subject.id, 0);
}

ActiveQuery* RangeManager::FindQuery(std::uint32_t tag)
{
	const auto found = std::ranges::lower_bound(queries, tag, {}, &ActiveQuery::tag);
	return found != queries.end() && found->tag == tag && found->source != InvalidEntity ? &*found : nullptr;
}

Packed<EntityId> RangeManager::Evaluate(const ActiveQuery& query, World& world) const
{
	const PositionIndex& positions = Service<const PositionIndex>(world);
	const IndexedEntity* indexed = positions.FindPlaced(query.source);
	if (!indexed)
		return {};
	if (!query.isParabolic || query.filter.max < 0_fx)
		return RangeSearch(positions, Census(world), *flags, query.filter, query.source, indexed->shape).Run();
	// Height at most doubles the range of a parabolic query.
	const Fixed range = query.filter.max + CeilMetres(indexed->shape.Reach());
	RangeFilter wide = query.filter;
	wide.max += range;
	Packed<EntityId> found = RangeSearch(positions, Census(world), *flags, wide, query.source, indexed->shape).Run();
	const Vector2 centre = indexed->shape.centre;
	const Fixed height = found.empty() ? 0_fx : HeightOf({world, query.source}, *indexed) + query.yOrigin;
	std::erase_if(found, [&](EntityId entity) {
		const IndexedEntity& other = *positions.Find(entity);
		const std::uint64_t distance = (other.shape.centre - centre).WideLengthSquared();
		const std::optional<Fixed> reach =
			ParabolicRange(range + CeilMetres(other.shape.Reach()), height - HeightOf({world, entity}, other));
		return !reach || distance > detail::WideSquare(*reach);
	});
	return found;
}

std::vector<EntityId> RangeManager::ExecuteQuery(EntityId source, RangeLimit min, RangeLimit max,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const
{
	ActiveQuery query{0, source, MakeFilter(min, max, owners, interface, 1, countsSize)};
	return query.Replace(Evaluate(query, self.world), Service<const PositionIndex>(self.world)).added;
}

std::vector<EntityId> RangeManager::ExecuteQueryAroundPos(Vector2 place, RangeLimit min, RangeLimit max,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const
{
	const PositionIndex& positions = Service<const PositionIndex>(self.world);
	const RangeFilter filter = MakeFilter(min, max, owners, interface, 1, countsSize);
	std::vector<EntityId> found =
		RangeSearch(positions, Census(self.world), *flags, filter, InvalidEntity, Shape{place}).Run();
	SortByDistance(found, positions, place);
	return found;
}

std::uint32_t RangeManager::CreateActiveQuery(EntityId source, RangeLimit min, RangeLimit max,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, std::uint8_t mask, bool countsSize)
{
	// Queries are saved, and local entities are not.
	if (IsLocal(source))
		return 0;
	return queries
		.emplace_back(ActiveQuery{++lastTag, source, MakeFilter(min, max, owners, interface, mask, countsSize)})
		.tag;
}

std::uint32_t RangeManager::CreateActiveParabolicQuery(EntityId source, RangeLimit min, RangeLimit max, Fixed yOrigin,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, std::uint8_t mask)
{
	const std::uint32_t tag = CreateActiveQuery(source, min, max, owners, interface, mask, true);
	if (ActiveQuery* query = FindQuery(tag))
	{
		query->isParabolic = true;
		query->yOrigin = yOrigin;
	}
	return tag;
}

void RangeManager::DestroyActiveQuery(std::uint32_t tag)
{
	if (ActiveQuery* query = FindQuery(tag))
		*query = {tag};
}

void RangeManager::EnableActiveQuery(std::uint32_t tag)
{
	if (ActiveQuery* query = FindQuery(tag))
		query->isEnabled = true;
}

void RangeManager::DisableActiveQuery(std::uint32_t tag)
{
	if (ActiveQuery* query = FindQuery(tag))
		query->isEnabled = false;
}

std::vector<EntityId> RangeManager::ResetActiveQuery(std::uint32_t tag, Entity self)
{
	if (!FindQuery(tag))
		return {};
	Packed<EntityId> found = Evaluate(*FindQuery(tag), self.world);
	ActiveQuery& query = *FindQuery(tag);
	query.isEnabled = true;
	*query.cache = {};
	query.matches.clear();
	return query.Replace(std::move(found), Service<const PositionIndex>(self.world)).added;
}

std::uint8_t RangeManager::GetEntityFlagMask(const std::string& name)
{
	if (name != "normal" && name != "injured")
		throw Error("there is no entity flag \"{}\"; choose normal or injured", name);
	return name == "normal" ? 1 : 2;
}

void RangeManager::SetEntityFlag(EntityId entity, const std::string& name, bool value, Entity self)
{
	const std::uint8_t mask = GetEntityFlagMask(name);
	const int before = flags->flipped.Get(entity);
	const int after = (value ? (before ^ 1) | mask : (before ^ 1) & ~mask) ^ 1;
	if (after == before || IsLocal(entity) || !self.world.GetEntities().Find(entity))
		return;
	SetFlipped(entity, static_cast<std::uint8_t>(after));
	Service<PositionIndex>(self.world).MarkDirty(entity);
}

void RangeManager::SetFlipped(EntityId entity, std::uint8_t flipped)
{
	auto place = std::ranges::lower_bound(flagged, entity, {}, &Flagged::entity);
	if (place != flagged.end() && place->entity == entity)
		place = flagged.erase(place);
	flags->SetFlipped(entity, flipped);
	if (flipped != 0)
		flagged.insert(place, {entity, flipped});
}

std::vector<EntityId> RangeManager::ListOwned(PlayerId firstOwner, PlayerId lastOwner, Entity self)
{
	const StableIdTable<IndexedEntity>& table = Service<const PositionIndex>(self.world).store->table;
	std::vector<EntityId> found;
	for (EntityId entity = table.Next(InvalidEntity); entity != InvalidEntity && !IsLocal(entity);
		 entity = table.Next(entity))
		if (const PlayerId owner = table.Find(entity)->owner; owner >= firstOwner && owner <= lastOwner)
			found.push_back(entity);
	return found;
}

Fixed RangeManager::GetEffectiveParabolicRange(
	EntityId source, EntityId target, RangeLimit range, Fixed yOrigin, Entity self)
{
	return FindParabolicRange(self.world, source, target, range.metres, yOrigin);
}

Fixed RangeManager::GetElevationAdaptedRange(
	Vector3 place, Vector3 rotation, Fixed range, Fixed yOrigin, Fixed angle, Entity self)
{
	const TerrainData& land = Service<const Terrain>(self.world).land;
	const Fixed water = Service<const WaterManager>(self.world).level;
	const std::int32_t rays = angle == 0_fx ? 1 : 16;
	std::int64_t sum = 0;
	for (std::int32_t ray = 0; ray < rays; ++ray)
	{
		const Vector2 direction =
			Vector2{0_fx, 1_fx}.Rotated(rotation.y + angle * (Fixed::FromRatio(2 * ray + 1, 2 * rays) - 0.5_fx));
		Fixed reached;
		for (Fixed step = range; step > 0.01_fx; step = step * 0.5_fx)
		{
			const Fixed ground =
				std::max(land.HeightAt(Vector2{place.x, place.z} + direction * (reached + step)), water);
			reached += ParabolicRange(range, place.y + yOrigin - ground) >= reached + step ? step : 0_fx;
		}
		sum += reached.Raw();
	}
	return Fixed::Saturate(sum / rays);
}

const char* RangeManager::GetLosVisibility(EntityId entity, PlayerId player, Entity self)
{
	return VisibilityNames.at(
		static_cast<std::size_t>(Service<Sight>(self.world).ComputeVisibility({self.world, entity}, player)));
}

const char* RangeManager::GetLosVisibilityPosition(Fixed x, Fixed z, PlayerId player, Entity self)
{
	Sight& sight = Service<Sight>(self.world);
	sight.Flush(Service<const PositionIndex>(self.world));
	return VisibilityNames.at(static_cast<std::size_t>(sight.AtCorner(sight.caches->field.IndexAt({x, z}), player)));
}

void RangeManager::ExploreMap(PlayerId player, Entity self)
{
	Service<Sight>(self.world).Explore(self.world, player, [](Vector2) { return true; });
}

void RangeManager::ExploreTerritories(Entity self)
{
	Sight& sight = Service<Sight>(self.world);
	TerritoryManager& territory = Service<TerritoryManager>(self.world);
	for (PlayerId player = 1; player < sight.playerCount; ++player)
		sight.Explore(
			self.world, player, [&](Vector2 place) { return territory.GetOwner(place.x, place.y, self) == player; });
}

std::int32_t RangeManager::GetUnionPercentMapExplored(const std::vector<PlayerId>& players, Entity self)
{
	Sight& sight = Service<Sight>(self.world);
	sight.Flush(Service<const PositionIndex>(self.world));
	return sight.PercentExplored(players);
}

void RegisterRangeSystems(GameNatives& natives)
{
	natives.AddSystem(MakeSystem("update queries", TickStage::Sense, &UpdateQueries));
}

void RegisterRangeManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<RangeManager>();
}

} // namespace maniple
