#include "components/Sight.h"
#include "components/Pathfinder.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

constexpr Sight::Players Everyone = 0xFFFF;

Sight::Players BitOf(PlayerId player)
{
	return player > 0 && player <= MaxPlayers ? static_cast<Sight::Players>(1U << Sight::PlaceOf(player)) : 0;
}

void RefreshSight(Sight& sight, const PositionIndex& bodies, Outbox& outbox)
{
	sight.Flush(bodies);
	if (!sight.caches->pending.empty())
		outbox.Defer(SystemEntity, [](Entity self) { Service<Sight>(self.world).Announce(self.world); });
}

void SettleSight(Sight& sight, const PositionIndex& bodies)
{
	sight.Flush(bodies);
}

} // namespace

bool Sight::SeesAll(PlayerId player) const
{
	return !HasMap() || revealedToAll || BitOf(player) == 0 || (revealed & BitOf(player)) != 0;
}

Sight::Players Sight::GetSources(PlayerId player) const
{
	return BitOf(player) | (player < std::ssize(shared) ? shared[static_cast<std::size_t>(player)] : 0);
}

Visibility Sight::AtCorner(std::size_t index, PlayerId player) const
{
	if (SeesAll(player))
		return caches->field.Contains(index) || player <= 0 ? Visibility::Visible : Visibility::Hidden;
	Visibility best = Visibility::Hidden;
	for (unsigned sources = GetSources(player); sources != 0; sources &= sources - 1)
	{
		const auto source = static_cast<std::size_t>(PlayerAt(std::countr_zero(sources)));
		if (source >= planes.size())
			continue;
		const SightPlane& plane = planes[source];
		if (plane.IsVisible(index))
			return Visibility::Visible;
		best = plane.IsExplored(index) ? Visibility::Fogged : best;
	}
	return best;
}

const Sight::Record* Sight::FindRecord(EntityId entity) const
{
	const Packed<Record>& list = IsLocal(entity) ? caches->localRecords : records;
	const auto found = std::ranges::lower_bound(list, entity, {}, &Record::entity);
	return found != list.end() && found->entity == entity ? &*found : nullptr;
}

Sight::Record* Sight::MakeRecord(Entity subject)
{
	const CompiledTemplate* compiled = subject.world.GetEntities().Find(subject.id);
	if (!HasMap() || !compiled || !compiled->Has(EngineInterfaceId("Position")))
		return nullptr;
	if (Record* record = FindRecord(subject.id))
		return record;
	Packed<Record>& list = IsLocal(subject.id) ? caches->localRecords : records;
	return &*list.insert(std::ranges::lower_bound(list, subject.id, {}, &Record::entity), {subject.id});
}

void Sight::SetPlayerCount(PlayerId count)
{
	playerCount = std::clamp(count, std::max(playerCount, 1), MaxPlayers + 1);
	if (!HasMap())
		return;
	planes.resize(static_cast<std::size_t>(playerCount));
	for (std::size_t player = 1; player < planes.size(); ++player)
	{
		planes[player].explored.resize((caches->field.Size() + 7) / 8);
		planes[player].viewers->resize(caches->field.Size());
	}
}

void Sight::Rebuild(Entity self)
{
	const Landscape& land = Service<const Terrain>(self.world).land;
	if (land.tiles == 0)
		return;
	caches->isRestoring = self.world.IsLoading();
	caches->field = SightField(land.tiles, Service<Pathfinder>(self.world).GetRules(self.world).border, circular);
	caches->flips.assign(caches->field.Size(), 0);
	caches->flipped.clear();
	for (SightPlane& plane : planes)
		plane.viewers->clear();
	playerCount = std::clamp(playerCount, 1, MaxPlayers + 1);
	SetPlayerCount(playerCount);
	caches->shore.clear();
	const Fixed water = Service<const WaterManager>(self.world).level;
	const std::vector<std::uint16_t> distances = water > 0_fx ? land.MeasureShore(water) : std::vector<std::uint16_t>();
	for (std::size_t tile = 0, tiles = static_cast<std::size_t>(land.tiles); tile < distances.size(); ++tile)
		if (const std::size_t corner = tile + tile / tiles; distances[tile] <= 2 && caches->field.Contains(corner))
			caches->shore.push_back(corner);
	IdTable<Viewer>& viewers = caches->viewers;
	for (EntityId entity = viewers.Next(InvalidEntity); entity != InvalidEntity; entity = viewers.Next(entity))
	{
		viewers.Set(entity, {viewers.Get(entity).range, viewers.Get(entity).revealsShore});
		caches->touched.push_back(entity);
	}
	if (!caches->isRestoring)
		return MarkAllPending();
	caches->pending.clear();
	for (const Record& record : records)
		if (record.pending != 0)
			caches->pending.push_back(record.entity);
}

void Sight::Touch(Entity subject)
{
	if (!HasMap() || IsLocal(subject.id))
		return;
	caches->isRestoring = subject.world.IsLoading();
	caches->touched.push_back(subject.id);
}

void Sight::SetViewer(Entity subject, Fixed range, bool revealsShore)
{
	if (IsLocal(subject.id))
		return;
	Viewer viewer = caches->viewers.Get(subject.id);
	viewer.range = range;
	viewer.revealsShore = revealsShore;
	caches->viewers.Set(subject.id, viewer);
	Touch(subject);
	if (!HasMap() && range < 0_fx)
		caches->viewers.Erase(subject.id);
}

void Sight::Flush(const PositionIndex& bodies)
{
	std::vector<EntityId>& touched = caches->touched;
	for (const EntityId entity : touched)
	{
		if (Viewer* viewer = caches->viewers.Find(entity))
			Redraw(entity, *viewer, bodies);
		if (Record* record = caches->isRestoring ? nullptr : FindRecord(entity))
			MarkPending(*record, Everyone);
	}
	touched.clear();
	if (!caches->flipped.empty())
		MarkFlipped(bodies);
	caches->isRestoring = false;
}

void Sight::Redraw(EntityId entity, Viewer& viewer, const PositionIndex& bodies)
{
	const Viewer old = viewer;
	viewer = {old.range, old.revealsShore};
	if (const Body* body = viewer.range > 0_fx ? bodies.FindPlaced(entity) : nullptr)
	{
		const Record* record = FindRecord(entity);
		viewer.disc = {Cell::At(body->shape.centre), viewer.range.Round()};
		viewer.players =
			record && (record->flags & Record::SharesVision) != 0 ? record->sharedWith : BitOf(body->owner);
		viewer.shorePlayers = viewer.revealsShore ? viewer.players : 0;
	}
	if ((viewer.players & BitOf(MaxPlayers)) != 0 && playerCount <= MaxPlayers)
		SetPlayerCount(MaxPlayers + 1);
	else if (viewer.players >> playerCount != 0)
		SetPlayerCount(static_cast<PlayerId>(std::bit_width(viewer.players)));
	for (unsigned players = old.players | viewer.players; players != 0; players &= players - 1)
	{
		const PlayerId player = PlayerAt(std::countr_zero(players));
		const auto discOf = [&](const Viewer& each) {
			return (each.players & BitOf(player)) != 0 ? each.disc : Disc();
		};
		if (discOf(old) != discOf(viewer))
			caches->field.Compare(
				discOf(old), discOf(viewer), [&](std::size_t index, bool gained) { Count(player, index, gained); });
		if (((old.shorePlayers ^ viewer.shorePlayers) & BitOf(player)) != 0)
			for (const std::size_t index : caches->shore)
				Count(player, index, (viewer.shorePlayers & BitOf(player)) != 0);
	}
	if (viewer.range < 0_fx)
		caches->viewers.Erase(entity);
}

void Sight::Count(PlayerId player, std::size_t index, bool gained)
{
	SightPlane& plane = planes[static_cast<std::size_t>(player)];
	if (std::uint32_t& viewers = (*plane.viewers)[index]; gained ? viewers++ != 0 : --viewers != 0)
		return;
	plane.Explore(index);
	if (caches->isRestoring)
		return;
	if (caches->flips[index] == 0)
		caches->flipped.push_back(index);
	caches->flips[index] |= BitOf(player);
}

void Sight::MarkFlipped(const PositionIndex& bodies)
{
	const SightField& field = caches->field;
	std::vector<CellRect> areas;
	for (const std::size_t index : caches->flipped)
	{
		// The places that are nearest to a corner lie around it, so in up to four buckets.
		const Cell corner{static_cast<std::int32_t>(index) % field.side * TileSize,
			static_cast<std::int32_t>(index) / field.side * TileSize};
		areas.push_back(
			{corner.x - TileSize / 2, corner.y - TileSize / 2, corner.x + TileSize / 2, corner.y + TileSize / 2});
	}
	std::vector<const SpatialIndex::Bucket*> buckets;
	for (const SpatialIndex& index : bodies.store->indices)
		for (const CellRect& area : areas)
			index.ForEachBucket(area, [&](const SpatialIndex::Bucket& bucket) {
				if (!bucket.entries.empty() && (buckets.empty() || buckets.back() != &bucket))
					buckets.push_back(&bucket);
			});
	std::ranges::sort(buckets);
	buckets.erase(std::unique(buckets.begin(), buckets.end()), buckets.end());
	for (const SpatialIndex::Bucket* bucket : buckets)
		for (const SpatialIndex::Entry& entry : bucket->entries)
		{
			const Players flips = caches->flips[field.IndexAt(entry.at)];
			Record* record = flips != 0 ? FindRecord(entry.entity) : nullptr;
			for (PlayerId player = 1; record && player < playerCount; ++player)
				if ((GetSources(player) & flips) != 0)
					MarkPending(*record, BitOf(player));
		}
	for (const std::size_t index : std::exchange(caches->flipped, {}))
		caches->flips[index] = 0;
}

void Sight::MarkPending(Record& record, Players players)
{
	if (record.pending == 0)
		caches->pending.push_back(record.entity);
	record.pending |= players;
}

void Sight::MarkAllPending()
{
	for (Record& record : records)
		MarkPending(record, Everyone);
}

void Sight::SetScripted(Entity subject, bool scripted)
{
	if (Record* record = MakeRecord(subject))
		record->flags = scripted ? record->flags | Record::IsScripted : record->flags & ~Record::IsScripted;
	Touch(subject);
}

void Sight::SetShared(PlayerId player, const std::vector<PlayerId>& others)
{
	if (BitOf(player) == 0)
		return;
	Players mask = 0;
	for (const PlayerId other : others)
		mask |= BitOf(other);
	shared.resize(std::max(shared.size(), static_cast<std::size_t>(player) + 1));
	if (std::exchange(shared[static_cast<std::size_t>(player)], mask) != mask)
		MarkAllPending();
}

void Sight::SetRevealed(PlayerId player, bool isRevealed)
{
	if (player == InvalidPlayer)
		revealedToAll = isRevealed;
	revealed = static_cast<Players>(isRevealed ? revealed | BitOf(player) : revealed & ~BitOf(player));
	MarkAllPending();
}

void Sight::SetCircular(bool round, Entity self)
{
	if (std::exchange(circular, round) != round)
		Rebuild(self);
}

void Sight::Observe(const VisionSharingChanged& message, Entity self)
{
	if (Record* record = MakeRecord({self.world, message.entity}))
	{
		record->flags |= Record::SharesVision;
		record->sharedWith = static_cast<Players>(
			message.add ? record->sharedWith | BitOf(message.player) : record->sharedWith & ~BitOf(message.player));
	}
	Touch({self.world, message.entity});
}

std::int32_t Sight::PercentExplored(const std::vector<PlayerId>& players) const
{
	std::int64_t total = 0;
	for (const auto& [first, end] : caches->field.rows)
		total += end - first;
	std::vector<std::uint8_t> any((caches->field.Size() + 7) / 8);
	for (const PlayerId player : players)
		if (player > 0 && player < std::ssize(planes))
			std::ranges::transform(any, planes[static_cast<std::size_t>(player)].explored, any.begin(), std::bit_or());
	std::int64_t explored = 0;
	for (std::size_t index = 0; index < caches->field.Size(); ++index)
		explored += (any[index / 8] >> index % 8 & 1) != 0 && caches->field.Contains(index) ? 1 : 0;
	return total == 0 ? 100 : static_cast<std::int32_t>(explored * 100 / total);
}

void RegisterSightSystems(GameNatives& natives)
{
	natives.AddSystem(MakeSystem("refresh sight", TickStage::Sense, &RefreshSight));
	// No move may be left undrawn at a tick's end, because a save does not hold the list of them.
	natives.AddSystem(MakeSystem("settle sight", TickStage::Settle, &SettleSight, {.after = {"settle territory"}}));
}

void RegisterSight(GameNatives& natives)
{
	natives.AddReplaceableComponent<Sight>();
}

} // namespace maniple
