#include "components/sight/Sight.h"
#include "components/pathfinding/Pathfinder.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

constexpr Sight::PlayerMask Everyone = 0xFFFF;

Sight::PlayerMask BitOf(PlayerId player)
{
	return player > 0 && player <= MaxPlayers ? static_cast<Sight::PlayerMask>(1U << Sight::BitIndexOf(player)) : 0;
}

void RefreshSight(Sight& sight, const PositionIndex& positions, Outbox& outbox)
{
	sight.Flush(positions);
	if (!sight.caches->pending.empty())
		outbox.Defer(SystemEntity, [](Entity self) { Service<Sight>(self.world).PostVisibilityChanges(self.world); });
}

void FlushSight(Sight& sight, const PositionIndex& positions)
{
	sight.Flush(positions);
}

} // namespace

bool Sight::SeesAll(PlayerId player) const
{
	return !HasMap() || revealedToAll || BitOf(player) == 0 || (revealed & BitOf(player)) != 0;
}

Sight::PlayerMask Sight::GetSources(PlayerId player) const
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
		const auto source = static_cast<std::size_t>(PlayerOfBit(std::countr_zero(sources)));
		if (source >= planes.size())
			continue;
		const PlayerSight& plane = planes[source];
		if (plane.IsVisible(index))
			return Visibility::Visible;
		best = plane.IsExplored(index) ? Visibility::Fogged : best;
	}
	return best;
}

const Sight::Record* Sight::FindRecord(EntityId entity) const
{
	const Packed<Record>& list = IsLocal(entity) ? caches->localRecords : records;
	if (list.empty())
		return nullptr;
	// A binary search with no branch on the comparison, which cannot be predicted.
	const Record* found = list.data();
	for (std::size_t left = list.size(); left > 1; left -= left / 2)
		found += found[left / 2].entity <= entity ? left / 2 : 0;
	return found->entity == entity ? found : nullptr;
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
	const TerrainData& land = Service<const Terrain>(self.world).land;
	if (land.tiles == 0)
		return;
	Service<PositionIndex>(self.world).store->onCellChanged = [](Entity subject) {
		Service<Sight>(subject.world).MarkDirty(subject);
	};
	caches->isRestoring = self.world.IsLoading();
	caches->field = SightGrid(land.tiles, Service<Pathfinder>(self.world).GetConfig(self.world).border, circular);
	caches->changedFor.assign(caches->field.Size(), 0);
	caches->changedCorners.clear();
	for (PlayerSight& plane : planes)
		plane.viewers->clear();
	playerCount = std::clamp(playerCount, 1, MaxPlayers + 1);
	SetPlayerCount(playerCount);
	caches->shore.clear();
	const Fixed water = Service<const WaterManager>(self.world).level;
	const std::vector<std::uint16_t> distances =
		water > 0_fx ? land.ComputeShoreDistances(water) : std::vector<std::uint16_t>();
	for (std::size_t tile = 0, tiles = static_cast<std::size_t>(land.tiles); tile < distances.size(); ++tile)
		if (const std::size_t corner = tile + tile / tiles; distances[tile] <= 2 && caches->field.Contains(corner))
			caches->shore.push_back(corner);
	IdTable<Viewer>& viewers = caches->viewers;
	for (EntityId entity = viewers.Next(InvalidEntity); entity != InvalidEntity; entity = viewers.Next(entity))
	{
		viewers.Set(entity, {viewers.Get(entity).range, viewers.Get(entity).revealsShore});
		caches->dirty.push_back(entity);
	}
	if (!caches->isRestoring)
		return MarkAllPending();
	caches->pending.clear();
	for (const Record& record : records)
		if (record.pending != 0)
			caches->pending.push_back(record.entity);
}

void Sight::MarkDirty(Entity subject)
{
	if (!HasMap() || IsLocal(subject.id))
		return;
	caches->isRestoring = subject.world.IsLoading();
	caches->dirty.push_back(subject.id);
}

void Sight::SetViewer(Entity subject, Fixed range, bool revealsShore)
{
	if (IsLocal(subject.id))
		return;
	Viewer viewer = caches->viewers.Get(subject.id);
	viewer.range = range;
	viewer.revealsShore = revealsShore;
	caches->viewers.Set(subject.id, viewer);
	MarkDirty(subject);
	if (!HasMap() && range < 0_fx)
		caches->viewers.Erase(subject.id);
}

void Sight::Flush(const PositionIndex& positions)
{
	std::vector<EntityId>& dirty = caches->dirty;
	for (const EntityId entity : dirty)
	{
		if (Viewer* viewer = caches->viewers.Find(entity))
			UpdateViewer(entity, *viewer, positions);
		if (Record* record = caches->isRestoring ? nullptr : FindRecord(entity))
			MarkPending(*record, Everyone);
	}
	dirty.clear();
	if (!caches->changedCorners.empty())
		MarkPendingAtChangedCorners(positions);
	caches->isRestoring = false;
}

void Sight::UpdateViewer(EntityId entity, Viewer& viewer, const PositionIndex& positions)
{
	const Viewer old = viewer;
	viewer = {old.range, old.revealsShore};
	if (const IndexedEntity* indexed = viewer.range > 0_fx ? positions.FindPlaced(entity) : nullptr)
	{
		const Record* record = FindRecord(entity);
		viewer.disc = {Cell::At(indexed->shape.centre), viewer.range.Round()};
		viewer.players =
			record && (record->flags & Record::SharesVision) != 0 ? record->sharedWith : BitOf(indexed->owner);
		viewer.shorePlayers = viewer.revealsShore ? viewer.players : 0;
	}
	if ((viewer.players & BitOf(MaxPlayers)) != 0 && playerCount <= MaxPlayers)
		SetPlayerCount(MaxPlayers + 1);
	else if (viewer.players >> playerCount != 0)
		SetPlayerCount(static_cast<PlayerId>(std::bit_width(viewer.players)));
	for (unsigned players = old.players | viewer.players; players != 0; players &= players - 1)
	{
		const PlayerId player = PlayerOfBit(std::countr_zero(players));
		const auto discOf = [&](const Viewer& each) {
			return (each.players & BitOf(player)) != 0 ? each.disc : SightDisc();
		};
		std::uint32_t* const viewers = planes[static_cast<std::size_t>(player)].viewers->data();
		const auto count = [&](std::size_t index, bool gained) {
			if (gained ? viewers[index]++ == 0 : --viewers[index] == 0)
				NoteCornerChanged(player, index);
		};
		if (discOf(old) != discOf(viewer))
			caches->field.ForEachDifference(discOf(old), discOf(viewer), count);
		if (((old.shorePlayers ^ viewer.shorePlayers) & BitOf(player)) != 0)
			for (const std::size_t index : caches->shore)
				count(index, (viewer.shorePlayers & BitOf(player)) != 0);
	}
	if (viewer.range < 0_fx)
		caches->viewers.Erase(entity);
}

void Sight::NoteCornerChanged(PlayerId player, std::size_t index)
{
	planes[static_cast<std::size_t>(player)].Explore(index);
	if (caches->isRestoring)
		return;
	if (caches->changedFor[index] == 0)
		caches->changedCorners.push_back(index);
	caches->changedFor[index] |= BitOf(player);
}

void Sight::MarkPendingAtChangedCorners(const PositionIndex& positions)
{
	const SightGrid& field = caches->field;
	std::vector<CellRect> areas;
	for (const std::size_t index : caches->changedCorners)
	{
		// The positions that round to a corner lie on all sides of it, and so in up to four buckets.
		const Cell corner{static_cast<std::int32_t>(index) % field.side * TileSize,
			static_cast<std::int32_t>(index) / field.side * TileSize};
		areas.push_back(
			{corner.x - TileSize / 2, corner.y - TileSize / 2, corner.x + TileSize / 2, corner.y + TileSize / 2});
	}
	std::vector<const SpatialIndex::Bucket*> buckets;
	for (const SpatialIndex& index : positions.store->indices)
		for (const CellRect& area : areas)
			index.ForEachBucket(area, [&](const SpatialIndex::Bucket& bucket) {
				if (buckets.empty() || buckets.back() != &bucket)
					buckets.push_back(&bucket);
			});
	std::ranges::sort(buckets);
	buckets.erase(std::unique(buckets.begin(), buckets.end()), buckets.end());
	for (const SpatialIndex::Bucket* bucket : buckets)
		for (const SpatialIndex::Entry& entry : bucket->entries)
		{
			const PlayerMask changedFor = caches->changedFor[field.IndexAt(entry.at)];
			Record* record = changedFor != 0 ? FindRecord(entry.entity) : nullptr;
			for (PlayerId player = 1; record && player < playerCount; ++player)
				if ((GetSources(player) & changedFor) != 0)
					MarkPending(*record, BitOf(player));
		}
	for (const std::size_t index : std::exchange(caches->changedCorners, {}))
		caches->changedFor[index] = 0;
}

void Sight::MarkPending(Record& record, PlayerMask players)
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
	MarkDirty(subject);
}

void Sight::SetShared(PlayerId player, const std::vector<PlayerId>& others)
{
	if (BitOf(player) == 0)
		return;
	PlayerMask mask = 0;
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
	revealed = static_cast<PlayerMask>(isRevealed ? revealed | BitOf(player) : revealed & ~BitOf(player));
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
		record->sharedWith = static_cast<PlayerMask>(
			message.add ? record->sharedWith | BitOf(message.player) : record->sharedWith & ~BitOf(message.player));
	}
	MarkDirty({self.world, message.entity});
}

std::int32_t Sight::PercentExplored(const std::vector<PlayerId>& players) const
{
	std::int64_t total = 0;
	for (const auto& [first, end] : caches->field.rows)
		total += end - first;
	std::vector<std::uint8_t> united;
	std::span<const std::uint8_t> explored;
	for (const PlayerId player : players)
	{
		if (player <= 0 || player >= std::ssize(planes))
			continue;
		const std::span<const std::uint8_t> own = planes[static_cast<std::size_t>(player)].explored;
		united.resize(explored.size());
		std::ranges::transform(explored, own, united.begin(), std::bit_or());
		explored = explored.empty() ? own : united;
	}
	return total == 0
		? 100
		: static_cast<std::int32_t>(explored.empty() ? 0 : caches->field.CountSet(explored) * 100 / total);
}

void RegisterSightSystems(GameNatives& natives)
{
	natives.AddSystem(MakeSystem("refresh sight", TickStage::Sense, &RefreshSight));
	// Saves do not hold the list of dirty entities, so it must be empty at the end of each tick.
	natives.AddSystem(MakeSystem("settle sight", TickStage::Settle, &FlushSight, {.after = {"settle territory"}}));
}

void RegisterSight(GameNatives& natives)
{
	natives.AddReplaceableComponent<Sight>();
}

} // namespace maniple
