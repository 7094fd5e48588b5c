#include "components/space/PositionIndex.h"
#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

PlayerId QueryOwner(Entity subject)
{
	const std::optional<IOwnership> ownership = subject.Query<IOwnership>();
	return ownership ? ownership->GetOwner() : InvalidPlayer;
}

} // namespace

void PositionIndex::Replace(Entity subject, IndexedEntity& indexed, IndexedEntity next)
{
	if (!next.shape.IsRound() && (next.angle != indexed.angle || indexed.shape.IsRound()))
		next.shape.front = {Sin(next.angle), Cos(next.angle)};
	const IndexedEntity old = std::exchange(indexed, next);
	const bool stays = old.inWorld == indexed.inWorld && old.owner == indexed.owner &&
		old.shape.half == indexed.shape.half && old.shape.radius == indexed.shape.radius;
	if (IsLocal(subject.id) || (stays && old.shape.centre == indexed.shape.centre))
		return;
	indexed.changedAt = ++store->stamp;
	if (store->onCellChanged && (!stays || Cell::At(old.shape.centre) != Cell::At(indexed.shape.centre)))
		store->onCellChanged(subject);
	if (old.inWorld)
	{
		SpatialIndex& index = store->indices[IndexOf(old.owner)];
		SpatialIndex::Bucket& bucket = index.Change(old.shape.centre, store->stamp);
		if (stays &&
			SpatialIndex::BucketOf(Cell::At(old.shape.centre)) ==
				SpatialIndex::BucketOf(Cell::At(indexed.shape.centre)))
		{
			bucket.entries[indexed.slot].at = indexed.shape.centre;
			return;
		}
		RemoveEntry(index, bucket, old.slot);
	}
	if (!indexed.inWorld)
		return;
	store->indices.resize(std::max(store->indices.size(), IndexOf(indexed.owner) + 1));
	SpatialIndex& index = store->indices[IndexOf(indexed.owner)];
	SpatialIndex::Bucket& bucket = index.Change(indexed.shape.centre, store->stamp);
	indexed.slot = index.Add(bucket, {indexed.shape.centre, subject.id, indexed.shape.Reach()});
	bucket.NoteInterfaces(indexed.interfaces);
}

void PositionIndex::RemoveEntry(SpatialIndex& index, SpatialIndex::Bucket& bucket, std::uint32_t slot)
{
	store->table.Find(bucket.entries.back().entity)->slot = slot;
	index.Remove(bucket, slot);
	// A crowded bucket keeps its summaries, which still hold, so that leaving it takes constant time.
	constexpr std::size_t FewEntries = 24;
	if (bucket.entries.size() > FewEntries)
		return;
	bucket.ofAny.reset();
	bucket.ofAll.set();
	for (const SpatialIndex::Entry& entry : bucket.entries)
		bucket.NoteInterfaces(Find(entry.entity)->interfaces);
}

void PositionIndex::SetOutline(Entity subject, Vector2 half, Fixed radius, bool isSquare)
{
	if (IndexedEntity* indexed = store->table.Find(subject.id))
	{
		IndexedEntity next = *indexed;
		next.shape = {indexed->shape.centre, half, radius, half == Vector2() ? Shape().front : indexed->shape.front};
		next.isSquare = isSquare;
		Replace(subject, *indexed, next);
	}
}

void PositionIndex::ReadOwner(Entity subject)
{
	const PlayerId owner = Find(subject.id) ? QueryOwner(subject) : InvalidPlayer;
	if (IndexedEntity* indexed = store->table.Find(subject.id))
	{
		IndexedEntity next = *indexed;
		next.owner = owner;
		Replace(subject, *indexed, next);
	}
}

void PositionIndex::MarkDirty(EntityId entity)
{
	if (const IndexedEntity* indexed = IsLocal(entity) ? nullptr : FindPlaced(entity))
		store->indices[IndexOf(indexed->owner)].Change(indexed->shape.centre, ++store->stamp);
}

void PositionIndex::Track(Entity subject)
{
	const CompiledTemplate* compiled = subject.world.GetEntities().Find(subject.id);
	const std::optional<IPosition> position =
		compiled && compiled->Has(IPosition::Id) ? subject.Query<IPosition>() : std::nullopt;
	if (!position)
	{
		if (Find(subject.id))
			Observe(PositionChanged{subject.id}, subject);
		return store->table.Erase(subject.id);
	}
	if (!Find(subject.id))
		store->table.Set(subject.id, {});
	IndexedEntity& indexed = *store->table.Find(subject.id);
	indexed.interfaces.reset();
	for (const CompiledTemplate::Part& part : compiled->parts)
		if (part.type->interface < indexed.interfaces.size())
			indexed.interfaces.set(part.type->interface);
	if (indexed.inWorld && !IsLocal(subject.id))
		store->indices[IndexOf(indexed.owner)]
			.Change(indexed.shape.centre, ++store->stamp)
			.NoteInterfaces(indexed.interfaces);
	ReadOwner(subject);
	// A position that is written in JS may lack any method, so each is checked before it is called.
	const auto hasMethod = [&](const char* method) {
		return position->component.native || position->component.script.Get(method).IsFunction();
	};
	if (hasMethod("IsInWorld") && hasMethod("GetPosition2D") && position->IsInWorld())
	{
		const Vector2 at = position->GetPosition2D();
		Observe(
			PositionChanged{subject.id, true, at.x, at.y, hasMethod("GetRotation") ? position->GetRotation().y : 0_fx},
			subject);
	}
}

void PositionIndex::Observe(const PositionChanged& message, Entity self)
{
	if (IndexedEntity* indexed = store->table.Find(message.entity))
	{
		IndexedEntity next = *indexed;
		next.inWorld = message.inWorld;
		next.shape.centre = {message.x, message.z};
		next.angle = message.a;
		Replace({self.world, message.entity}, *indexed, next);
	}
}

void RegisterPositionIndex(GameNatives& natives)
{
	natives.AddReplaceableComponent<PositionIndex>();
}

} // namespace maniple
