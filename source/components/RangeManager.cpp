#include "components/RangeManager.h"
#include "components/IPosition.h"
#include "components/Reach.h"
#include "components/Terrain.h"
#include "components/TerritoryManager.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

constexpr std::array VisibilityNames{"hidden", "fogged", "visible"};

RangeFilter MakeFilter(Limit min, Limit max, std::vector<PlayerId> owners, std::optional<InterfaceId> interface,
	std::uint8_t flags, bool countsSize)
{
	std::ranges::sort(owners);
	owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
	return {min.metres, max.metres, std::move(owners), interface.value_or(0), flags, countsSize};
}

Fixed HeightOf(Entity subject, const Body& body)
{
	return subject.Require<IPosition>().GetHeightAt(body.shape.centre.x, body.shape.centre.y);
}

void UpdateParabolic(Entity source, std::uint32_t tag)
{
	RangeManager& ranges = Service<RangeManager>(source.world);
	if (!ranges.IsActiveQueryEnabled(tag))
		return;
	std::vector<RangeHit> hits = ranges.Evaluate(*ranges.FindQuery(tag), source.world);
	if (const RangeUpdate update = ranges.FindQuery(tag)->Replace(std::move(hits));
		!update.added.empty() || !update.removed.empty())
		source.Post(update);
}

void UpdateQueries(RangeManager& ranges, const PositionIndex& bodies, Census census, Workers workers, Outbox& outbox)
{
	std::erase_if(ranges.queries, [&](const StandingQuery& query) { return !census.Lives(query.source); });
	workers.ForEach(ranges.queries.size(), 128, [&](std::size_t index) {
		StandingQuery& query = ranges.queries[index];
		if (!query.isEnabled)
			return;
		if (query.isParabolic)
			return outbox.Defer(query.source, [tag = query.tag](Entity source) { UpdateParabolic(source, tag); });
		std::vector<RangeHit> hits;
		if (const Body* body = bodies.FindPlaced(query.source))
		{
			const RangeSearch search(bodies, census, *ranges.flags, query.filter, query.source, body->shape);
			const StandingQuery::Cache before =
				std::exchange(*query.cache, {bodies.store->stamp, census.CountComponentChanges()});
			if (body->changedAt <= before.stamp && before.overrides == census.CountComponentChanges() &&
				!search.HasChangedSince(before.stamp))
				return;
			hits = search.Run();
		}
		if (RangeUpdate update = query.Replace(std::move(hits)); !update.added.empty() || !update.removed.empty())
			outbox.Post(query.source, std::move(update));
	});
}

} // namespace

RangeUpdate StandingQuery::Replace(std::vector<RangeHit> hits)
{
	const Packed<EntityId> old = std::exchange(matches, LowestFirst(hits));
	RangeUpdate update{tag};
	if (matches == old)
		return update;
	std::ranges::set_difference(old, matches, std::back_inserter(update.removed));
	if (!old.empty())
	{
		std::vector<EntityId> fresh;
		std::ranges::set_difference(matches, old, std::back_inserter(fresh));
		std::erase_if(hits, [&](const RangeHit& hit) { return !std::ranges::binary_search(fresh, hit.entity); });
	}
	update.added = NearestFirst(std::move(hits));
	return update;
}

void RangeManager::Attach(Entity)
{
	for (const auto [entity, flipped] : flagged)
		flags->Set(entity, flipped);
}

void RangeManager::Track(Entity subject)
{
	if (flags->Get(subject.id) != 0 && !subject.world.GetEntities().Find(subject.id))
		SetFlipped(subject.id, 0);
}

StandingQuery* RangeManager::FindQuery(std::uint32_t tag)
{
	const auto found = std::ranges::lower_bound(queries, tag, {}, &StandingQuery::tag);
	return found != queries.end() && found->tag == tag && found->source != InvalidEntity ? &*found : nullptr;
}

std::vector<RangeHit> RangeManager::Evaluate(const StandingQuery& query, World& world) const
{
	const PositionIndex& bodies = Service<const PositionIndex>(world);
	const Body* body = bodies.FindPlaced(query.source);
	if (!body)
		return {};
	if (!query.isParabolic || query.filter.max < 0_fx)
		return RangeSearch(bodies, Census(world), *flags, query.filter, query.source, body->shape).Run();
	// However high it stands, a shot reaches no more than twice as far.
	const Fixed range = query.filter.max + CeilMetres(body->shape.Reach());
	RangeFilter wide = query.filter;
	wide.max += range;
	std::vector<RangeHit> hits = RangeSearch(bodies, Census(world), *flags, wide, query.source, body->shape).Run();
	const Fixed height = hits.empty() ? 0_fx : HeightOf({world, query.source}, *body) + query.yOrigin;
	std::erase_if(hits, [&](const RangeHit& hit) {
		const Body& other = *bodies.Find(hit.entity);
		const std::optional<Fixed> reach =
			ParabolicRange(range + CeilMetres(other.shape.Reach()), height - HeightOf({world, hit.entity}, other));
		return !reach || hit.distance > detail::WideSquare(*reach);
	});
	return hits;
}

std::vector<EntityId> RangeManager::ExecuteQuery(EntityId source, Limit min, Limit max,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const
{
	return NearestFirst(Evaluate({0, source, MakeFilter(min, max, owners, interface, 1, countsSize)}, self.world));
}

std::vector<EntityId> RangeManager::ExecuteQueryAroundPos(Vector2 place, Limit min, Limit max,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, bool countsSize, Entity self) const
{
	const RangeFilter filter = MakeFilter(min, max, owners, interface, 1, countsSize);
	return NearestFirst(RangeSearch(
		Service<const PositionIndex>(self.world), Census(self.world), *flags, filter, InvalidEntity, Shape{place})
							.Run());
}

std::uint32_t RangeManager::CreateActiveQuery(EntityId source, Limit min, Limit max,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, std::uint8_t mask, bool countsSize)
{
	// Queries are saved, and local entities are not.
	if (IsLocal(source))
		return 0;
	return queries
		.emplace_back(StandingQuery{++lastTag, source, MakeFilter(min, max, owners, interface, mask, countsSize)})
		.tag;
}

std::uint32_t RangeManager::CreateActiveParabolicQuery(EntityId source, Limit min, Limit max, Fixed yOrigin,
	const std::vector<PlayerId>& owners, std::optional<InterfaceId> interface, std::uint8_t mask)
{
	const std::uint32_t tag = CreateActiveQuery(source, min, max, owners, interface, mask, true);
	if (StandingQuery* query = FindQuery(tag))
	{
		query->isParabolic = true;
		query->yOrigin = yOrigin;
	}
	return tag;
}

void RangeManager::DestroyActiveQuery(std::uint32_t tag)
{
	if (StandingQuery* query = FindQuery(tag))
		*query = {tag};
}

void RangeManager::EnableActiveQuery(std::uint32_t tag)
{
	if (StandingQuery* query = FindQuery(tag))
		query->isEnabled = true;
}

void RangeManager::DisableActiveQuery(std::uint32_t tag)
{
	if (StandingQuery* query = FindQuery(tag))
		query->isEnabled = false;
}

std::vector<EntityId> RangeManager::ResetActiveQuery(std::uint32_t tag, Entity self)
{
	if (!FindQuery(tag))
		return {};
	std::vector<RangeHit> hits = Evaluate(*FindQuery(tag), self.world);
	StandingQuery& query = *FindQuery(tag);
	query.isEnabled = true;
	*query.cache = {};
	query.matches.clear();
	return query.Replace(std::move(hits)).added;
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
	const int before = flags->Get(entity);
	const int after = (value ? (before ^ 1) | mask : (before ^ 1) & ~mask) ^ 1;
	if (after == before || IsLocal(entity) || !self.world.GetEntities().Find(entity))
		return;
	SetFlipped(entity, static_cast<std::uint8_t>(after));
	Service<PositionIndex>(self.world).Touch(entity);
}

void RangeManager::SetFlipped(EntityId entity, std::uint8_t flipped)
{
	auto place = std::ranges::lower_bound(flagged, entity, {}, &Flagged::entity);
	if (place != flagged.end() && place->entity == entity)
		place = flagged.erase(place);
	flags->Erase(entity);
	if (flipped != 0)
		flagged.insert(place, {entity, flags->Set(entity, flipped)});
}

std::vector<EntityId> RangeManager::ListOwned(PlayerId minimum, PlayerId maximum, Entity self)
{
	const IdTable<Body>& table = Service<const PositionIndex>(self.world).store->table;
	std::vector<EntityId> found;
	for (EntityId entity = table.Next(InvalidEntity); entity != InvalidEntity && !IsLocal(entity);
		 entity = table.Next(entity))
		if (const PlayerId owner = table.Find(entity)->owner; owner >= minimum && owner <= maximum)
			found.push_back(entity);
	return found;
}

Fixed RangeManager::GetEffectiveParabolicRange(
	EntityId source, EntityId target, Limit range, Fixed yOrigin, Entity self)
{
	const Body* from = Service<const PositionIndex>(self.world).FindPlaced(source);
	const Body* to = Service<const PositionIndex>(self.world).FindPlaced(target);
	if (!from || !to)
		return NeverInRange;
	if (range.metres < 0_fx)
		return range.metres;
	return ParabolicRange(
		range.metres, HeightOf({self.world, source}, *from) + yOrigin - HeightOf({self.world, target}, *to))
		.value_or(NeverInRange);
}

Fixed RangeManager::GetElevationAdaptedRange(
	Vector3 place, Vector3 rotation, Fixed range, Fixed yOrigin, Fixed angle, Entity self)
{
	const Landscape& land = Service<const Terrain>(self.world).land;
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
	return VisibilityNames.at(static_cast<std::size_t>(Service<Sight>(self.world).Judge({self.world, entity}, player)));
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
